#version 330 core

uniform sampler2D frame;
uniform bool flipped;

in vec2 place;
out vec4 colour;

void main() {
  colour = vec4(texture(frame, vec2(flipped ? 1.0 - place.x : place.x, place.y)).bgr, 1.0);
}
