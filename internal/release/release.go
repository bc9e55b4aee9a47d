// Package release names this build. It imports nothing, so that the client can
// answer --version before its graphics library starts.
package release

// Version is the version of the programs and of the engine.
const Version = "2.0.0"
