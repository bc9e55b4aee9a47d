//go:build !js

package platform

import "context"

// whileHidden has nothing to do on a desktop, where a hidden window still gets its frames.
func whileHidden(context.Context, func()) {}
