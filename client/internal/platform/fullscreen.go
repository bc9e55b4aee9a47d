package platform

import "time"

const (
	// fullscreenTimeout is how long a window may take to do as it was asked. macOS slides for about a second.
	fullscreenTimeout      = 3 * time.Second
	fullscreenPollInterval = time.Second / 4
)

// fullscreenSwitch is the system's, which the player can also reach by other ways than the game's.
type fullscreenSwitch interface {
	isOn() bool
	turn(on bool)
}

// fullscreen keeps the setting and the window alike.
type fullscreen struct {
	system   fullscreenSwitch
	setting  bool
	deadline time.Time // for the window to have done as it was asked
	nextPoll time.Time
}

// sync passes on a change of the setting, and returns what the setting should be.
func (f *fullscreen) sync(now time.Time, setting bool) bool {
	if setting != f.setting {
		f.setting = setting
		f.deadline = now.Add(fullscreenTimeout)
		f.system.turn(setting)
	}
	if now.Before(f.nextPoll) {
		return f.setting
	}
	f.nextPoll = now.Add(fullscreenPollInterval)
	on := f.system.isOn()
	if on == f.setting || now.After(f.deadline) {
		f.setting = on
		f.deadline = time.Time{}
	}
	return f.setting
}
