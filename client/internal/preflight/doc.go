// Package preflight finds what would keep the window from opening, before anything is started for it.
package preflight
