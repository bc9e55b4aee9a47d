package tomlfile

// Plain words for what the parser refuses.

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/perilune-engine/perilune/internal/textfile"
)

const pathAdvice = `a backslash in double quotes starts an escape, such as \n: ` +
	`put a Windows path in single quotes, as in 'C:\Games\mods'`

var (
	// closedOrComment matches the parts of a line in which any character is allowed.
	closedOrComment = regexp.MustCompile(`"(\\.|[^"\\])*"|'[^']*'|#.*`)
	doubleQuoted    = regexp.MustCompile(`"[^"]*\\`)
	// unquoted matches a key with a value that starts as no string, list or table does.
	unquoted = regexp.MustCompile(`^\s*([\w.-]+)\s*=\s*([^\s"'\[{#][^"'#]*?)\s*(#.*)?$`)
	colon    = regexp.MustCompile(`^\s*([\w.-]+)\s*:`)
	// secret matches a key whose value no message may repeat, as those are logged.
	secret = regexp.MustCompile(`(?i)^\s*["']?(password|database)["']?\s*=`)
	// readAsEscape matches a string in double quotes with a backslash that is not doubled, nor a character's code.
	readAsEscape = regexp.MustCompile(`^[^=]*=\s*"([^"\\]|\\\\|\\u[0-9a-fA-F]{4})*\\[btnfrex]`)
)

func (f *File) explainSyntax(syntax toml.ParseError) *Error {
	// The parser's own count is one short where a string runs into a CRLF.
	offset := min(max(syntax.Position.Start, 0), len(strings.TrimRight(f.text, "\r\n")))
	number := textfile.LineAt([]byte(f.text), offset)
	return &Error{number, explainLine(f.lineText(number), syntax.Message)}
}

func explainLine(line, message string) string {
	if strings.Contains(message, "already") {
		return message
	}
	for _, char := range closedOrComment.ReplaceAllString(line, "") {
		if cause := textfile.Explain(char); cause != "" {
			return cause
		}
	}
	if strings.Contains(line, "\r") {
		return "its lines end in CR alone: save it with LF or CRLF line endings"
	}
	if strings.HasPrefix(strings.TrimSpace(line), "```") {
		return "the ``` is Markdown, from where the text was copied: remove this line, and the one at the end"
	}
	if found := secret.FindStringSubmatch(line); found != nil {
		return fmt.Sprintf("text goes in quotes, and single ones let it hold a backslash: %s = '...'", found[1])
	}
	aboutEscape := strings.Contains(message, `\`) || strings.Contains(message, "newlines") ||
		strings.Contains(message, "EOF") || strings.Contains(message, "scape")
	if aboutEscape && doubleQuoted.MatchString(line) {
		return pathAdvice
	}
	if found := unquoted.FindStringSubmatch(line); found != nil {
		return explainUnquoted(found[1], found[2])
	}
	if found := colon.FindStringSubmatch(line); found != nil {
		return fmt.Sprintf("write %s = VALUE, with an equals sign and no colon", found[1])
	}
	return message
}

func explainUnquoted(key, value string) string {
	switch lower := strings.ToLower(value); {
	case lower == "true" || lower == "false":
		return fmt.Sprintf("write %s = %s, in lower case", key, lower)
	case strings.Contains(value, `\`):
		return fmt.Sprintf("put a Windows path in single quotes: %s = '%.80s'", key, value)
	}
	return fmt.Sprintf("%.80s is no number, such as 1000 or 1.5, and text goes in quotes: %s = %.80q", value, key, value)
}

// CheckPath refuses a path whose backslashes were read as escapes, such as "D:\town\new". That is valid TOML.
func (f *File) CheckPath(key ...string) *Error {
	if number := f.Line(key...); readAsEscape.MatchString(f.lineText(number)) {
		return &Error{number, pathAdvice}
	}
	return nil
}

// lineText returns a line without its ending, or "" if there is no such line.
func (f *File) lineText(number int) string {
	lines := strings.Split(f.text, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimRight(lines[number-1], "\r")
}
