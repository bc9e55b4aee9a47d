package datafile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// separatorLine is what a file may open with, to tell a spreadsheet its separator.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([,;|\t])"?[,;\t]*\n`)

// A number has no leading zero and at most 15 digits before its point, so that codes such as 007 stay text.
var (
	plainNumber  = regexp.MustCompile(`^-?((0|[1-9]\d{0,14})(\.\d+)?|\.\d+)([eE][-+]?\d{1,2})?$`)
	commaNumber  = regexp.MustCompile(`^-?(0|[1-9]\d{0,14}),\d+([eE][-+]?\d{1,2})?$`)
	groupedByDot = regexp.MustCompile(`^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	// formattedNumber is how a spreadsheet shows one: with marks for thousands, a decimal comma or a true minus sign.
	formattedNumber = regexp.MustCompile(`^(−\d+(\.\d+)?|[-−]?\d{1,3}([, '\x{a0}\x{202f}]\d{3})+([.,]\d+)?|-?\d+,\d+)$`)
	groupedByComma  = regexp.MustCompile(`^-?[1-9]\d{0,2},\d{3}$`)
)

// sheet is the rows of a file that hold anything, with one separator. The first is its header.
type sheet struct {
	separator rune
	rows      []row
}

type row struct {
	line  int
	cells []string // trimmed, and without the empty ones at the end
}

// CSV reads a file as a list of records, which its first row names. Empty cells are left out.
func CSV(data []byte) ([]any, error) {
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	separators := ",;\t"
	if stated := separatorLine.FindSubmatch(text); stated != nil {
		separators = string(stated[1])
		text = text[len(stated[0])-1:] // its line still counts
	}
	s, err := readWithBest(text, separators)
	if err != nil {
		return nil, err
	}
	return s.records()
}

// readWithBest takes the separator that divides the header, or if several do, the one with which all the rows fit it.
func readWithBest(text []byte, separators string) (*sheet, error) {
	var fitting []*sheet
	var failure error
	for _, separator := range separators {
		s, err := readSheet(text, separator)
		switch {
		case len(s.rows) == 0 || len(s.rows[0].cells) < 2:
		case err == nil:
			fitting = append(fitting, s)
		case failure == nil:
			failure = err
		}
	}
	if len(fitting) > 1 {
		dividing := slices.DeleteFunc(slices.Clone(fitting), func(s *sheet) bool { return !s.dividesARow() })
		if len(dividing) != 1 {
			return nil, fmt.Errorf("both %q and %q could be what separates its columns: put its headings in quotes",
				fitting[0].separator, fitting[1].separator)
		}
		fitting = dividing
	}
	switch {
	case len(fitting) == 1:
		return fitting[0], nil
	case failure != nil:
		return nil, failure
	}
	return readOneColumn(text, separators)
}

// readOneColumn heeds a separator that only trails the heading.
func readOneColumn(text []byte, separators string) (*sheet, error) {
	heading, _, _ := bytes.Cut(bytes.TrimLeft(text, "\n"), []byte("\n"))
	if at := bytes.LastIndexAny(heading, separators); at >= 0 && at == len(heading)-1 {
		return readSheet(text, rune(heading[at]))
	}
	return readSheet(text, rune(separators[0]))
}

func (s *sheet) dividesARow() bool {
	return slices.ContainsFunc(s.rows[1:], func(r row) bool { return len(r.cells) > 1 })
}

// readSheet also returns the rows before an error.
func readSheet(text []byte, separator rune) (*sheet, error) {
	s := &sheet{separator: separator}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return s, nil
		}
		if err != nil {
			return s, explainCSV(err)
		}
		line, _ := reader.FieldPos(0)
		if err := s.add(row{line, trimCells(cells)}); err != nil {
			return s, err
		}
	}
}

func explainCSV(err error) error {
	if mistake, is := errors.AsType[*csv.ParseError](err); is {
		return fmt.Errorf(`line %d: a quote is out of place: put a cell that has one in quotes, and write it as ""`,
			mistake.StartLine)
	}
	return err
}

func trimCells(cells []string) []string {
	used := 0
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
		if cells[i] != "" {
			used = i + 1
		}
	}
	return cells[:used]
}

func (s *sheet) add(r row) error {
	if len(r.cells) == 0 {
		return nil
	}
	if len(s.rows) > 0 && len(r.cells) > len(s.rows[0].cells) {
		return fmt.Errorf("line %d has %d cells, and the header only %d: "+
			"the header must be the first row, and a cell that holds %q must be in quotes",
			r.line, len(r.cells), len(s.rows[0].cells), s.separator)
	}
	s.rows = append(s.rows, r)
	return nil
}

func (s *sheet) records() ([]any, error) {
	records := []any{}
	if len(s.rows) == 0 {
		return records, nil
	}
	header := s.rows[0]
	isTaken := map[string]bool{}
	for _, name := range header.cells {
		if isTaken[name] && name != "" {
			return nil, fmt.Errorf("line %d: two columns are headed %.60q", header.line, name)
		}
		isTaken[name] = true
	}
	hasDecimalCommas := s.hasDecimalCommas()
	if err := s.checkNumbers(hasDecimalCommas); err != nil {
		return nil, err
	}
	for _, r := range s.rows[1:] {
		record, err := r.record(header.cells, hasDecimalCommas)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
		records = append(records, record)
	}
	return records, nil
}

// hasDecimalCommas goes by the rule of spreadsheets, which separate with something else where a comma is the point.
func (s *sheet) hasDecimalCommas() bool { return s.separator != ',' && s.hasCell(isCommaNumber) }

func (s *sheet) hasCell(matches func(string) bool) bool {
	return slices.ContainsFunc(s.rows[1:], func(r row) bool { return slices.ContainsFunc(r.cells, matches) })
}

// checkNumbers refuses a cell that would be the one text in a column of numbers, only for the way that it is shown;
// and one whose mark could be a decimal point or not.
func (s *sheet) checkNumbers(hasDecimalCommas bool) error {
	hasPoints := s.hasCell(func(cell string) bool { return strings.Contains(cell, ".") && isPlainNumber(cell) })
	columns := make([]struct {
		hasNumber, hasText bool
		formatted          error
	}, len(s.rows[0].cells))
	for _, r := range s.rows[1:] {
		for i, cell := range r.cells {
			switch column := &columns[i]; {
			case cell == "":
			case hasDecimalCommas && (groupedByDot.MatchString(cell) || hasPoints && groupedByComma.MatchString(cell)):
				return fmt.Errorf("line %d: what is in %.60s may be a decimal point or mark thousands, since other "+
					"numbers have the other sign: write all alike, with no marks for thousands", r.line, cell)
			case isPlainNumber(cell) || hasDecimalCommas && isCommaNumber(cell):
				column.hasNumber = true
			case !formattedNumber.MatchString(cell):
				column.hasText = true
			case column.formatted == nil:
				column.formatted = fmt.Errorf("line %d: %.60q is among numbers, but is not written as one: "+
					"use a decimal point, a plain -, and no marks for thousands", r.line, cell)
			}
		}
	}
	for _, column := range columns {
		if column.formatted != nil && column.hasNumber && !column.hasText {
			return column.formatted
		}
	}
	return nil
}

func isPlainNumber(cell string) bool { return mayBeNumber(cell) && plainNumber.MatchString(cell) }

func isCommaNumber(cell string) bool { return mayBeNumber(cell) && commaNumber.MatchString(cell) }

// mayBeNumber spares most text a pattern.
func mayBeNumber(cell string) bool {
	return cell != "" && strings.IndexByte("-.0123456789", cell[0]) >= 0
}

func (r row) record(names []string, hasDecimalCommas bool) (record Record, _ error) {
	for i, cell := range r.cells {
		switch {
		case cell == "":
			continue
		case names[i] == "":
			return nil, fmt.Errorf("column %d holds %.60q, but has no heading", i+1, cell)
		case hasDecimalCommas && isCommaNumber(cell):
			cell = strings.Replace(cell, ",", ".", 1)
		}
		record = append(record, Field{names[i], cellValue(cell)})
	}
	return record, nil
}

func cellValue(cell string) any {
	switch {
	case strings.EqualFold(cell, "true"):
		return true
	case strings.EqualFold(cell, "false"):
		return false
	case isPlainNumber(cell):
		number, _ := strconv.ParseFloat(cell, 64) // the pattern has checked it
		return number
	}
	return cell
}
