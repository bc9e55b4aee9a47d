package keyfile

import (
	"strings"
	"testing"
)

func TestAKeyThatWasSavedOnWindowsIsTheSame(t *testing.T) {
	text := New()
	want, _ := Parse(text)
	got, err := Parse([]byte("\uFEFF" + strings.ReplaceAll(string(text), "\n", "\r\n")))
	if err != nil || !got.Equal(want) {
		t.Errorf("it is another key, or %v", err)
	}
}
