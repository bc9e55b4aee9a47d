// Package preflight finds what would keep the window from opening, and shows a failure where there is no terminal.
package preflight
