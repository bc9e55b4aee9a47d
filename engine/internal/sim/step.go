package sim

// allocatingBytes is how much scripts allocate in a tick before Config.Allocating is called.
const allocatingBytes = 8 << 20

// Step runs one tick. It calls applyInput at the point where players' input belongs.
func (s *Sim) Step(applyInput func()) {
	if s.Config.Allocating != nil {
		s.VM.SetAlarm(allocatingBytes, s.Config.Allocating)
		defer s.VM.ClearAlarm()
	}
	s.WorldLimits.BeginTick(s.World.Now())
	s.Quota.BeginTick()

	if s.World.Now() == 0 {
		s.startMatch(applyInput)
	} else {
		applyInput()
	}
	s.World.Looks.FaceAims(s.Players.AimOf)
	s.Tasks.Wake()
	s.systems.run(s.World.Now())

	s.World.Advance(s.Players.Controls)
	s.World.Looks.TurnHitboxes()
	s.Tasks.SetTick(s.World.Now())
	s.Entities.PathEvents.Emit()
	s.collisions.resolve()
	s.Entities.CallBodyHandlers()
	s.Tasks.Drain()

	s.WorldLimits.EndTick()
	s.Quota.EndTick()
	s.Saves.endTick(&s.Standing)
	s.removeSwitchedOff()
	if s.BeforePublish != nil {
		s.BeforePublish()
	}

	s.World.Publish()
	s.Fog.publish()
	if s.Profile != nil {
		s.Profile.CountBytes(s.Scene, s.HUD)
	}
}

// startMatch emits mod_started, seats the first players, and runs the game to its first wait.
// That may generate a level, so only then does the budget drop from that for loading.
func (s *Sim) startMatch(applyInput func()) {
	s.starts.emit(false)
	applyInput()
	s.startGame()
	if s.AfterStart != nil {
		s.AfterStart()
	}
	s.Quota.AllowRunning(s.Loaded.Mods)
}

func (s *Sim) startGame() {
	if run := s.Loaded.Game.Run; run != nil {
		script := s.Scripts.Of(run)
		s.gameTask = s.Tasks.Start(script, &s.Tasks.Match, s.Scripts.ModOf(script.Payer).Options)
	}
}
