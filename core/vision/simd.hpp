#pragma once

// Compiles a hot function a second time for AVX2, and picks at start-up. Both give the same numbers.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define LENS_ALSO_FOR_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define LENS_ALSO_FOR_AVX2
#endif
