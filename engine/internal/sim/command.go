package sim

import lua "github.com/yuin/gopher-lua"

// RunCommand starts a command that a mod defines, for a seat, or for the host as seat 0.
func (s *Sim) RunCommand(seat int, id string, words []string) {
	def := s.Loaded.Registry.Find("command", id)
	if def == nil {
		return
	}
	if def.Values().Bool("cheat") {
		s.Standing.Unrank("the command " + id + " was used")
	}
	args := []lua.LValue{s.Players.At(seat).Value()}
	for _, word := range words {
		args = append(args, lua.LString(word))
	}
	s.Tasks.Start(s.Scripts.Of(def.Values().Function("run")), &s.Tasks.Match, args...)
}
