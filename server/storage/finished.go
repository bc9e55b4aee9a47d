package storage

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"time"
)

// Mod identifies a mod that a match was played with.
type Mod struct{ ID, Version, Hash string }

// FinishedMatch is a match that has been played to an outcome.
type FinishedMatch struct {
	MatchStatus
	Game       string
	Options    string // those that choose its board, such as "difficulty=hard"
	Mods       []Mod  // in load order
	MostSeated int
	Score      int64
	Outcome    string
	Ticks      int
	InputLog   []byte
	SavedAs    string // as in NewRun
}

func (m *FinishedMatch) newRun() NewRun {
	board := Board{Game: shortened(m.Game), Options: shortened(m.Options), Players: m.MostSeated}
	board.ModSet, board.Mods = modSet(m.Mods)
	run := Run{
		Board:    board,
		Ended:    time.Now().Unix(),
		Score:    m.Score,
		Outcome:  m.Outcome,
		Ticks:    m.Ticks,
		Unranked: m.Unranked,
	}
	return NewRun{Run: run, Credited: m.Players, InputLog: m.InputLog, SavedAs: m.SavedAs}
}

func modSet(mods []Mod) (digest, words string) {
	hash := sha256.New()
	var names []string
	for _, mod := range mods {
		fmt.Fprintln(hash, mod.ID, mod.Hash)
		names = append(names, mod.ID+" "+mod.Version)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8]), strings.Join(names, ", ")
}

// shortened keeps what names a board within a row of PostgreSQL's indexes, and apart from any other.
func shortened(text string) string {
	const most = 1000
	if len(text) <= most {
		return text
	}
	return fmt.Sprintf("%.200s…%x", text, sha256.Sum256([]byte(text)))
}
