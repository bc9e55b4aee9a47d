package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

func (s *fixture) atTerminal(line string) string {
	return strings.Join(append(s.server.RunCommand(line), ""), "\n")
}

// inChat returns all that a player reads in the second after a command, which keeps them within the limit on chat.
func (s *simulation) inChat(p *player, line string) (answer string) {
	before := len(p.LobbyState().Chat)
	p.Say("/" + line)
	s.run(1)
	for _, chat := range p.LobbyState().Chat[before:] {
		answer += chat.Text + "\n"
	}
	return answer
}

// administer runs a test twice: with commands typed at the terminal, and into the chat by an admin.
func administer(t *testing.T, test func(s *simulation, expect func(line, answer string))) {
	t.Parallel()
	for _, place := range []string{"terminal", "chat"} {
		t.Run(place, func(t *testing.T) {
			settings := lab(t)
			key, id := newKey()
			settings.Admins = []string{strings.ToUpper(id)}
			simulateWith(t, settings, func(s *simulation) {
				admin := s.seat(s.connect(remote.Options{Name: "Root", Key: key, Enter: create(protocol.Plan{Private: true})}))
				test(s, func(line, want string) {
					s.Helper()
					var got string
					if place == "chat" && admin.Err() == nil {
						got = s.inChat(admin, line)
					} else {
						got = s.atTerminal(line)
					}
					if !strings.Contains(got, want) {
						s.Errorf("%s: got %q, want %q in it", line, got, want)
					}
				})
			})
		})
	}
}

func TestAnAdminLooksSpeaksReloadsAndStops(t *testing.T) {
	administer(t, func(s *simulation, expect func(line, answer string)) {
		ann := s.join("Ann")
		expect("status", "2 connected, in 2 rooms")
		expect("rooms", ann.room().Room+"  lab:run  1/2  playing  Ann")
		expect("mods", "lab 1.2.0  Lab")
		expect("help", "unban")
		expect("help", "lab:win  Open to all.")
		expect("win", `did you mean "lab:win"?`)
		expect("stauts", `there is no command "stauts"; did you mean "status"? Try help.`)
		expect("say back\x1b in five", "")
		s.expectChat(ann, "Server: back in five")

		manifest := []byte("id = 'lab'\nversion = '1.3.0'\nextends = []")
		must(s.T, os.WriteFile(filepath.Join(s.settings.Mods, "lab", "mod.toml"), manifest, 0o644))
		expect("reload", "lab 1.3.0")
		s.until("both matches to reload", func() bool { return s.logged("msg=reloaded") == 2 })
		expect("stop", "")
		s.expectClosed(ann, "it is shutting down")
	})
}

func TestAnAdminKicksBansAndUnbans(t *testing.T) {
	administer(t, func(s *simulation, expect func(line, answer string)) {
		key, id := newKey()
		pest := remote.Options{Name: "Le Pest", Key: key, Dialer: s.from("192.0.2.1")}
		ann := s.join("Le")
		p := s.seat(s.connect(pest))
		expect("kick nobody", "nobody is called")
		expect("kick le pest be nice", "Kicked Le Pest.")
		s.expectClosed(p, "an admin has kicked you: be nice")
		s.until("the seat to be free", func() bool { return len(ann.LobbyState().Room.Members) == 1 })

		p = s.seat(s.connect(pest))
		twin := s.join("Le Pest")
		expect("ban Le Pest", "several have that name")
		expect("ban "+id[:6]+" spam", "Banned Le Pest")
		s.expectClosed(p, "you are banned from this server: spam")
		must(s.T, twin.Err())
		expect("unban", id+"  Le Pest  spam")
		expect("unban le pest", "Lifted the ban")

		s.seat(s.connect(pest))
		expect("ban "+id, "Banned")
		s.restart()
		s.expectClosed(s.connect(remote.Options{Key: key}), "banned")
		s.expectClosed(s.connect(remote.Options{Dialer: pest.Dialer}), "banned")
		s.seat(s.connect(remote.Options{Dialer: s.from("192.0.2.2")}))
	})
}

func TestNothingAdministrativeIsOpenByDefault(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		key, id := newKey()
		ann := s.seat(s.connect(remote.Options{Name: "Ann", Key: key}))
		bo := s.join("Bo")
		for _, line := range []string{
			"status", "rooms", "kick Bo", "ban Bo", "unban", "say hello", "mods", "reload", "STOP", "/stop",
			"left", "unscore 1", "nodes", "reconfigure", "backup x", "drain",
		} {
			answer := s.inChat(ann, line)
			if !strings.HasPrefix(answer, "only an admin") || strings.Count(answer, "\n") != 1 {
				s.Errorf("%s: %q", line, answer)
			}
		}
		answer := s.inChat(ann, "lab:cheat")
		if answer != "you may not use /lab:cheat.\n" || s.logged("msg=print") != 0 {
			s.Errorf("a mod's command for admins: %q", answer)
		}
		help := s.inChat(ann, "help")
		listsAdminCommands := strings.Contains(help, "ban") || strings.Contains(help, "cheat")
		if !strings.Contains(help, "lab:win  Open to all.") || listsAdminCommands {
			s.Errorf("the help is %q", help)
		}
		who := s.inChat(ann, "whoami")
		if who != "You are Ann, with the key "+id+".\n" || bo.Err() != nil || bo.LobbyState().Lines != 0 {
			s.Errorf("whoami says %q, and Bo has read %q", who, bo.LobbyState().Chat)
		}
	})
}

func TestAModsCommandRunsForAnAdminAndAtTheTerminal(t *testing.T) {
	settings := lab(t)
	key, id := newKey()
	settings.Admins = []string{id}
	simulateWith(t, settings, func(s *simulation) {
		root := s.seat(s.connect(remote.Options{Name: "Root", Key: key}))
		s.inChat(root, "lab:cheat one")
		s.atTerminal("lab:cheat two")
		s.joinAlone("Other")
		answers := s.atTerminal("lab:cheat three") + s.atTerminal("lab:cheat "+root.room().Room+" four")
		answers += s.inChat(root, "lab:none")
		for _, printed := range []string{"Root one", "host two", "host four"} {
			if s.logged("cheat "+printed) != 1 {
				s.Errorf("the mod has not printed %q", printed)
			}
		}
		const wantStart = "name a room: lab:cheat ROOM.\nRan lab:cheat"
		if !strings.HasPrefix(answers, wantStart) || !strings.Contains(answers, "lab:none") {
			s.Errorf("the answers are %q", answers)
		}
	})
}
