package sandbox

var debugLibrary = []builtin{{"traceback", debugTraceback}}

// debugTraceback takes a coroutine, a message and a level, each of which may be left out.
func debugTraceback(c Args) int {
	co, isCoroutine := c.arg(1).ref.(*Coroutine)
	if isCoroutine {
		c = c.Skip(1)
	}
	message, isText := c.convert().text(c.arg(1))
	if !isText && c.count > 0 {
		return c.results(c.arg(1))
	}
	if c.count > 0 {
		message += "\n"
	}
	c.stack.charge(failureCost)
	calls := "stack traceback:"
	switch {
	case !isCoroutine || co.stack == c.stack:
		calls = traceback(c.stack, c.stack.resumer, max(c.optionalIntArg(2, 1), 0))
	case co.stack != nil:
		calls = traceback(co.stack, co.stack.resumer, max(c.optionalIntArg(2, 0), 0))
	case co.traceback != "":
		calls = co.traceback
	}
	return c.results(c.convert().newString(message, calls))
}
