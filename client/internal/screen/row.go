package screen

// The kinds of row that lists share.

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/ui"
)

func headingRow(label string) ui.Row { return ui.Row{Label: label, Heading: true} }

func switchRow(label, note string, on *bool) ui.Row {
	return choiceRow(label, note, on, []bool{false, true}, func(on bool) string {
		return map[bool]string{false: "Off", true: "On"}[on]
	})
}

// choiceRow goes round some values, which need not include the present one.
func choiceRow[T comparable](label, note string, value *T, values []T, name func(T) string) ui.Row {
	return ui.Row{Label: label, Note: note, Cells: []string{name(*value)}, Change: func(step int) {
		*value = values[(slices.Index(values, *value)+step+len(values))%len(values)]
	}}
}

// then returns a row that also does something after each change.
func then(row ui.Row, do func()) ui.Row {
	change := row.Change
	row.Change = func(step int) {
		change(step)
		do()
	}
	return row
}

const percentStep = 10

func percentRow(label, note string, percent *int, least int) ui.Row {
	return ui.Row{Label: label, Note: note, Cells: []string{fmt.Sprint(*percent, "%")}, Gauge: new(float64(*percent) / 100), Change: func(step int) {
		*percent = max(least, min(*percent+step*percentStep, 100))
	}}
}
