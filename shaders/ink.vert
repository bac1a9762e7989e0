#version 330 core
// One corner of an InkedCell; see core/overlay/draw_list.hpp.

layout(location = 0) in vec3 corner;  // 0..1 across the frame, and the homography's denominator there
layout(location = 1) in vec2 atlas_corner;
layout(location = 2) in vec3 cell_keep;
layout(location = 3) in vec3 cell_add;
layout(location = 4) in vec3 cell_paper;
layout(location = 5) in vec2 cell_limits;

noperspective out vec2 place;
out vec2 atlas_place;
flat out vec3 keep;
flat out vec3 add;
flat out vec3 paper;
flat out vec2 limits;

void main() {
  place = corner.xy;
  atlas_place = atlas_corner;
  keep = cell_keep;
  add = cell_add;
  paper = cell_paper;
  limits = cell_limits;
  gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0) * corner.z;
}
