package play

import (
	"testing"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/matchview"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/screen/screentest"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/session/sessiontest"
	"github.com/perilune-engine/perilune/client/internal/settings"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

// rig is a player at the screen of a match.
type rig struct {
	*screentest.Driver
	remote *sessiontest.Remote
	match  *Match
	screen *Screen
}

func playing(t *testing.T) *rig {
	r := &rig{remote: sessiontest.NewRemote(remote.Options{})}
	r.remote.Offer()
	current := session.New(session.Config{
		Connect:     func(remote.Options) session.Remote { return r.remote },
		PageAddress: "host",
		Preferences: func() session.Preferences { return session.Preferences{} },
	}, session.Events{StageChanged: func(session.Stage) {}})
	current.Open(session.Target{})

	var roomChat *chat.Chat
	mixer := audio.NewMixer()
	r.Driver = screentest.New(t, mixer, func() {
		current.Update(r.Context.Now, r.match.Controls(r.Devices)...)
		roomChat.Log.Update(current.LobbyState(), r.Context.Time)
		r.match.Update()
	})
	roomChat = chat.New(r.Context, current, motion.Rect{})
	noPack := func() *pack.Pack { return nil }
	loader := NewLoader(current, matchview.Assets{Frame: r.Context.Frame, Mixer: mixer, Pack: noPack})
	for current.Stage() != session.Seated {
		current.Update(r.Context.Now, motion.Controls{})
		loader.Update()
	}

	profile := &settings.Profile{}
	alone := couch.New(r.Context.Frame, &profile.Settings, nil, 1)
	r.match = NewMatch(Config{Context: r.Context, Session: current, Loader: loader, Profile: profile, Couch: alone})
	pause := func() { r.Context.ShowMessage(&screen.Message{Heading: "Paused"}) }
	r.screen = NewScreen(r.match, roomChat, Menus{Pause: pause})
	r.Context.Screens.Show(r.screen)
	r.Wait(1)
	return r
}
