package pixel

import (
	"fmt"
	"strings"
)

// Grid reads a picture written as rows of palette characters, parted by white space. Rows may differ in length.
// It panics on a character that is not in the palette, which is a slip in the drawing's source.
func Grid(text string) *Canvas {
	rows := strings.Fields(text)
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	c := New(width, len(rows))
	for y, row := range rows {
		for x, char := range row {
			c.Set(x, y, colorOf(char))
		}
	}
	return c
}

// Strip reads several grids that are written side by side, parted by spaces.
func Strip(text string) []*Canvas {
	var columns []string
	for line := range strings.Lines(text) {
		for i, row := range strings.Fields(line) {
			if i == len(columns) {
				columns = append(columns, "")
			}
			columns[i] += row + " "
		}
	}
	grids := make([]*Canvas, len(columns))
	for i, column := range columns {
		grids[i] = Grid(column)
	}
	return grids
}

func colorOf(char rune) Color {
	for i, s := range swatches {
		if s.char == char {
			return Color(i)
		}
	}
	panic(fmt.Sprintf("pixel: %q is not a palette character; see palette.go", char))
}
