//go:build !windows

package preflight

// ShowFailure does nothing, as only Windows hides standard error from one who starts the client with a double click.
func ShowFailure(string) {}
