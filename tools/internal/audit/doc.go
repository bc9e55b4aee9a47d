// Package audit tests the rules that span the source tree: which package may import which,
// that the simulation's arithmetic is the same on every CPU, and that released names stay.
package audit
