#version 330 core
// Covers the viewport with one triangle strip of four vertices.

out vec2 place;  // 0..1 across the frame as it is shown, from its top left

void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
}
