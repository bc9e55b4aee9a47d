package server

// What the config means for each of a server's parts.

import (
	"path/filepath"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/connection"
	"github.com/perilune-engine/perilune/server/internal/lobby"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker"
)

// downloadBurst is in bytes.
const downloadBurst = 1 << 20

func (s *Server) accessRules() access.Rules {
	rules := access.Rules{
		Password:   s.settings.Password,
		Admins:     s.settings.Admins,
		Players:    s.settings.Limits.Players,
		PerAddress: s.settings.Limits.PerAddress,
		Handshakes: s.settings.Limits.Handshakes,
		Forwards:   s.node != nil,
	}
	if s.lobby != nil {
		rules.Seats = s.lobby.Seats
	}
	if s.settings.Dev {
		rules.OwnerKey = func() string { return ownerKey(s.dataDir) }
	}
	return rules
}

func (s *Server) connectionHandler() *connection.Handler {
	handler := &connection.Handler{
		ServerName:        s.settings.Name,
		ServerKey:         s.Fingerprint(),
		Addresses:         s.addresses,
		Access:            s.access,
		Lobby:             s.lobby,
		Boards:            s.scores,
		Log:               s.log,
		MessagesPerSecond: s.settings.Limits.Messages,
		Downloads:         s.downloads,
		RunCommand:        s.console.Run,
		CountBytes:        s.metrics.CountBytes,
	}
	if s.settings.Dev {
		handler.ModFolder = s.modFolder
	}
	if s.fleet != nil {
		handler.Fleet = s.fleet
	}
	return handler
}

func (s *Server) lobbySettings() lobby.Settings {
	settings := lobby.Settings{
		Room:        s.roomSettings(),
		Quick:       protocol.Plan{Game: s.settings.Game, Options: map[string]string{}},
		Rooms:       s.settings.Limits.Rooms,
		MemoryBytes: s.settings.Limits.TotalMemoryMB << 20,
		Personal:    s.settings.Local,
	}
	for key, value := range s.settings.Options {
		settings.Quick.Options[key] = string(value)
	}
	if s.fleet != nil {
		settings.ReservedCode, settings.OtherRooms = s.fleet.ReservedCode, s.fleet.OtherRooms
	}
	if s.settings.Mods != "" {
		settings.ModFolder, _ = filepath.Abs(s.settings.Mods) // it is only shown
	}
	return settings
}

func (s *Server) roomSettings() room.Settings {
	return room.Settings{
		Match:         s.matchSpec(),
		Spectators:    s.settings.Limits.Spectators,
		Dev:           s.settings.Dev,
		Log:           s.log,
		Journaled:     !s.settings.Local,
		Workers:       s.workers,
		Storage:       s.cache,
		SaveLog:       s.logs.Save,
		SaveFaultLog:  s.errorLogs.Save,
		SaveUnresumed: s.unresumedLogs.Save,
		ReportFault:   s.faults.report,
		CountTick:     s.metrics.CountTick,
		CountUsage:    s.metrics.CountUsage,
	}
}

func (s *Server) workerSettings() worker.Settings {
	limits := s.settings.Limits
	return worker.Settings{
		InProcess: s.settings.InProcess,
		Jobs:      limits.RoomsPerWorker,
		// A host who has raised memory_mb has not thereby agreed that its matches be killed.
		MemoryBytes: max(limits.WorkerMemoryMB, 4*limits.MemoryMB) << 20,
		Patience:    time.Duration(limits.WatchdogSeconds) * time.Second,
		Log:         s.log,
		KeepMod:     s.cache.KeepMod,
		KeptFile:    s.cache.KeptFile,
	}
}

func (s *Server) matchSpec() runner.Spec {
	limits := s.settings.Limits
	spec := runner.Spec{Limits: limits.Limits, Watchdog: time.Duration(limits.WatchdogSeconds) * time.Second}
	if s.settings.Local {
		spec.ShowFaults = 15 * time.Second
	}
	if s.settings.Dev {
		spec.ShowFaults = 24 * time.Hour
		spec.Limits.Failures = 1_000_000 // a mod that is being edited is not switched off for its errors
		spec.Profile = true
	}
	return spec
}
