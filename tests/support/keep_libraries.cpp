// Preloaded under sanitizers. Once the OpenGL driver is unloaded, what its globals point to looks leaked.

extern "C" int dlclose(void* /*library*/) {
  return 0;
}
