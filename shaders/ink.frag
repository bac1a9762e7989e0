#version 330 core
// Prints a digit on the page. core/overlay/cpu_painter.cpp does the same for files, and a test compares them.
// Colours are BGR from 0 to 255, as in the draw list.

uniform sampler2D frame;
uniform sampler2D atlas;
uniform bool flipped;
uniform float opacity;

noperspective in vec2 place;
in vec2 atlas_place;
flat in vec3 keep;
flat in vec3 add;
flat in vec3 paper;
flat in vec2 limits;  // tint tolerance, darkest share
out vec4 colour;

float brightness(vec3 bgr) { return (bgr.x + bgr.y + bgr.z) / 3.0; }

float step_around(float middle, float value) { return clamp(2.0 * value / middle - 1.5, 0.0, 1.0); }

float tint_distance(vec3 seen) {
  float light = (brightness(seen) + 1.0) / (brightness(paper) + 1.0);
  return length(seen - paper * light) / (brightness(paper) + 60.0);
}

void main() {
  vec3 seen = 255.0 * texture(frame, vec2(flipped ? 1.0 - place.x : place.x, place.y)).rgb;
  float bare = (1.0 - step_around(limits.x, tint_distance(seen))) *
               step_around(limits.y, (brightness(seen) + 8.0) / (brightness(paper) + 8.0));
  colour = vec4((seen * keep + add).bgr / 255.0, texture(atlas, atlas_place).r * opacity * bare);
}
