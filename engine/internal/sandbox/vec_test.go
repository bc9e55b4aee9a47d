package sandbox

import (
	"strings"
	"testing"
)

func TestVecIsAValue(t *testing.T) {
	for expression, want := range map[string]string{
		`a + b, a - b, -a`:       "vec(4, 2)\tvec(2, 6)\tvec(-3, -4)",
		`a * 2, 2 * a, a / 2`:    "vec(6, 8)\tvec(6, 8)\tvec(1.5, 2)",
		`12 / a, a * b`:          "vec(4, 3)\tvec(3, -8)",
		`a.x, a.y, a.z, type(a)`: "3\t4\tnil\tuserdata",
		`a:length(), a:unit(), a:dot(b), vec(0, 0):unit()`:               "5\tvec(0.6, 0.8)\t-5\tvec(0, 0)",
		`vec(0, 2):angle(), a:rotate(90), -vec(0, 1)`:                    "90\tvec(-4, 3)\tvec(0, -1)",
		`a == vec(3, 4), a ~= b, rawequal(a, b + b + a - b * 2), a == 3`: "true\ttrue\ttrue\tfalse",
		`({[a] = "found"})[vec(3, 4)]`:                                   "found",
		`vec{x = 1, y = 2}, vec(a), vec("1", 2)`:                         "vec(1, 2)\tvec(3, 4)\tvec(1, 2)",
		`a * setmetatable({}, {__mul = function() return "theirs" end})`: "theirs",
	} {
		m := newMod(t)
		m.run(`local a, b = vec(3, 4), vec(1, -2) print(` + expression + `)`)
		m.wantOutput(want)
	}
}

func TestMistakesWithAVecAreExplained(t *testing.T) {
	for statement, want := range map[string]string{
		`a.x = 1`:                       "a vec cannot be changed",
		`a = a + 1`:                     "arithmetic on a vec and a number value",
		`a = {x = 1, y = 1} - a`:        "arithmetic on a vec and a table value",
		`a = a % a`:                     "arithmetic on local 'a'",
		`a.length()`:                    "bad argument #1 to 'length' (vec expected, got no value)",
		`vec(1)`:                        "bad argument #2 to 'vec' (number expected, got no value)",
		`vec{1, 2}`:                     "something with an x and a y",
		`a:rotate(1 / 0)`:               "angle out of range",
		`local _ = {[a * (0 / 0)] = 1}`: "table index is NaN",
	} {
		if err := newMod(t).fail(`local a = vec(3, 4) ` + statement); !strings.Contains(err.Message, want) {
			t.Errorf("%s: got %v, want %s", statement, err, want)
		}
	}
}
