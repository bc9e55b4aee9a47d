// Package audit tests the rules that span the source tree: which package may import
// which, and that the simulation's arithmetic is the same on every CPU.
package audit
