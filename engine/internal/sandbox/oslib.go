package sandbox

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	dateCost = 40
	// maxTime is the last second of the year 9999.
	maxTime = 253402300799
)

// osLibrary has only the time, which is the match's: its logged start, plus the time that has been played. All is UTC.
var osLibrary = []builtin{
	{"clock", osClock},
	{"date", osDate},
	{"difftime", osDifftime},
	{"time", osTime},
}

func clock(c Args) (start, elapsed float64) {
	if read := c.stack.vm.host.Clock; read != nil {
		return read()
	}
	return 0, 0
}

func now(c Args) float64 {
	start, elapsed := clock(c)
	return math.Floor(start + elapsed)
}

func osClock(c Args) int {
	_, elapsed := clock(c)
	return c.results(number(elapsed))
}

func osDifftime(c Args) int {
	earlier := 0.0
	if !c.arg(2).isNil() {
		earlier = c.numberArg(2)
	}
	return c.results(number(math.Trunc(c.numberArg(1)) - math.Trunc(earlier)))
}

func osTime(c Args) int {
	if c.arg(1).isNil() {
		return c.results(number(now(c)))
	}
	c.stack.charge(dateCost)
	date := reference(c.tableArg(1))
	field := func(name string, otherwise int) int {
		x, given := c.convert().number(c.tables().indexFromGo(date, reference(lua.LString(name))))
		if given && !math.IsNaN(x) {
			return int(max(math.MinInt32, min(x, math.MaxInt32)))
		}
		if otherwise < 0 {
			c.stack.raise("field '%s' missing in date table", name)
		}
		return otherwise
	}
	second, minute, hour := field("sec", 0), field("min", 0), field("hour", 12)
	day, month, year := field("day", -1), field("month", -1), field("year", -1)
	return c.results(number(float64(time.Date(year, time.Month(month), day, hour, minute, second, 0, time.UTC).Unix())))
}

func osDate(c Args) int {
	format := strings.TrimPrefix(c.optionalStringArg(1, "%c"), "!")
	seconds := now(c)
	if !c.arg(2).isNil() {
		seconds = c.numberArg(2)
	}
	if math.IsNaN(seconds) || math.Abs(seconds) > maxTime {
		return c.results(value{})
	}
	at := time.Unix(int64(seconds), 0).UTC()
	if format == "*t" {
		return c.results(reference(dateTable(c, at)))
	}
	var text []byte
	for {
		plain, rest, _ := strings.Cut(format, "%")
		if rest == "" {
			return c.results(c.convert().finish(c.convert().extend(text, format)))
		}
		c.stack.charge(dateCost)
		text = c.convert().extend(text, plain)
		text = c.convert().extend(text, formatDate(at, rest[0]))
		format = rest[1:]
	}
}

func dateTable(c Args, at time.Time) *Table {
	c.stack.charge(dateCost)
	c.stack.allocate(tableBytes + hashBytes(9))
	date := c.stack.vm.NewTable()
	for _, field := range [...]struct {
		name  string
		value int
	}{
		{"year", at.Year()}, {"month", int(at.Month())}, {"day", at.Day()},
		{"hour", at.Hour()}, {"min", at.Minute()}, {"sec", at.Second()},
		{"wday", int(at.Weekday()) + 1}, {"yday", at.YearDay()},
	} {
		date.RawSetNumber(field.name, float64(field.value))
	}
	date.RawSetString("isdst", lua.LFalse)
	return date
}

// dateLayouts has the conversions of C's strftime, in its own locale, that package time can write.
var dateLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'c': time.ANSIC, 'd': "02", 'D': "01/02/06", 'e': "_2",
	'F': time.DateOnly, 'h': "Jan", 'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'n': "\n", 'p': "PM",
	'r': "03:04:05 PM", 'R': "15:04", 'S': "05", 't': "\t", 'T': time.TimeOnly, 'x': "01/02/06", 'X': time.TimeOnly,
	'y': "06", 'Y': "2006", 'z': "-0700", 'Z': "MST", '%': "%",
}

func formatDate(at time.Time, conversion byte) string {
	if layout, found := dateLayouts[conversion]; found {
		return at.Format(layout)
	}
	sinceSunday := int(at.Weekday())
	sinceMonday := (sinceSunday + 6) % 7
	isoYear, isoWeek := at.ISOWeek()
	switch conversion {
	case 'C':
		return fmt.Sprintf("%02d", at.Year()/100)
	case 'G':
		return strconv.Itoa(isoYear)
	case 's':
		return strconv.FormatInt(at.Unix(), 10)
	case 'u':
		return strconv.Itoa(sinceMonday + 1)
	case 'U':
		return fmt.Sprintf("%02d", (at.YearDay()+6-sinceSunday)/7)
	case 'V':
		return fmt.Sprintf("%02d", isoWeek)
	case 'w':
		return strconv.Itoa(sinceSunday)
	case 'W':
		return fmt.Sprintf("%02d", (at.YearDay()+6-sinceMonday)/7)
	}
	return string([]byte{'%', conversion})
}
