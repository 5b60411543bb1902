package render

/*
#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

// Go cannot call through a C function pointer by itself. 0x1F01 is GL_RENDERER.
static const char *gl_renderer(void *glGetString) {
	return ((const char *(GL_CALL *)(unsigned))glGetString)(0x1F01);
}
*/
import "C"

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// mayHaveGPU looks for a GPU's device node, which is far cheaper than loading OpenGL to ask.
func mayHaveGPU() bool {
	if runtime.GOOS != "linux" {
		return true
	}
	patterns := []string{"/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg", "/dev/mali*"}
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		nodes, _ := filepath.Glob(pattern) // the patterns are well formed
		return len(nodes) > 0
	})
}

// describeGPU names a renderer's back end and, under OpenGL, its device.
func describeGPU(renderer *sdl.Renderer) string {
	info, _ := renderer.GetInfo() // it fails only for an invalid renderer
	if !strings.HasPrefix(info.Name, "opengl") {
		return info.Name
	}
	if getString := sdl.GLGetProcAddress("glGetString"); getString != nil {
		return info.Name + " on " + C.GoString(C.gl_renderer(getString))
	}
	return info.Name
}

// isEmulated reports whether a device that claims acceleration is really the CPU.
// Drawing only what changed, in software, is then many times cheaper.
func isEmulated(description string) bool {
	emulators := []string{"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "gdi generic"}
	return slices.ContainsFunc(emulators, func(name string) bool {
		return strings.Contains(strings.ToLower(description), name)
	})
}
