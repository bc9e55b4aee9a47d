package ui

import (
	"fmt"
	"slices"
)

// Cycle returns the value that is a step of 1 or -1 from the current one, and wraps round.
// The current one need not be among the values.
func Cycle[T comparable](values []T, current T, step int) T {
	return values[(slices.Index(values, current)+step+len(values))%len(values)]
}

// HeadingRow returns a row that cannot have the focus.
func HeadingRow(label string) Row { return Row{Label: label, Heading: true} }

// ChoiceRow returns a row that cycles a variable through some values.
func ChoiceRow[T comparable](label, note string, value *T, values []T, name func(T) string) Row {
	return Row{
		Label:  label,
		Note:   note,
		Cells:  []string{name(*value)},
		Change: func(step int) { *value = Cycle(values, *value, step) },
	}
}

// SwitchRow returns a row that turns something on and off.
func SwitchRow(label, note string, on *bool) Row {
	return ChoiceRow(label, note, on, []bool{false, true}, func(on bool) string {
		if on {
			return "On"
		}
		return "Off"
	})
}

// PercentRow returns a row with a gauge, which goes from a minimum to 100 in steps of 10.
func PercentRow(label, note string, percent *int, minimum int) Row {
	const stepSize = 10
	return Row{
		Label:  label,
		Note:   note,
		Cells:  []string{fmt.Sprint(*percent, "%")},
		Gauge:  new(float64(*percent) / 100),
		Change: func(step int) { *percent = max(minimum, min(*percent+step*stepSize, 100)) },
	}
}

// OnChange returns the row with something more to do after each change.
func (r Row) OnChange(do func()) Row {
	change := r.Change
	r.Change = func(step int) {
		change(step)
		do()
	}
	return r
}
