package native

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

// TrimHeap returns the free pages of the C heap, where textures lie, to the system. glibc would keep most of them.
func TrimHeap() { C.trim() }
