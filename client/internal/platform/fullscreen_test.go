package platform

import (
	"testing"
	"time"
)

// slowSwitch does as it was asked only when a test says so.
type slowSwitch struct{ on, asked bool }

func (s *slowSwitch) isOn() bool   { return s.on }
func (s *slowSwitch) turn(on bool) { s.asked = on }

func TestTheFullscreenSettingFollowsTheWindow(t *testing.T) {
	system := &slowSwitch{}
	f, now, setting := fullscreen{system: system}, time.Unix(0, 0), false
	expectAfter := func(span time.Duration, want bool, when string) {
		t.Helper()
		for end := now.Add(span); now.Before(end); now = now.Add(time.Second / 60) {
			setting = f.sync(now, setting)
		}
		if setting != want {
			t.Fatalf("%s, the setting is %v", when, setting)
		}
	}

	setting = true
	expectAfter(time.Second, true, "while the window changes")
	system.on = system.asked
	expectAfter(time.Second/2, true, "once it has changed")
	system.on = false
	expectAfter(time.Second/2, false, "after the window manager has left fullscreen")
	system.on = true
	expectAfter(time.Second/2, true, "after it has entered it")
	setting = false
	expectAfter(2*fullscreenTimeout, true, "after a refusal")
	if system.asked {
		t.Error("the window was not asked to leave")
	}
}
