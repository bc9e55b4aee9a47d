package sim

import (
	"encoding/json"
	"errors"
	"maps"
)

// saveVersion is that of a save's JSON.
const saveVersion = 1

// Save is plain data from which a later match can go on, whatever its mods and engine are by then.
type Save struct {
	Version int    `json:"version"`
	Caption string `json:"caption"`
	// Mods has each one's part, in the JSON of its store. That of a mod which is gone stays, in case it comes back.
	Mods map[string]json.RawMessage `json:"mods"`
}

// DecodeSave reads what Standing.Save held. The text "" is none, and gives the zero Save.
func DecodeSave(text string) (save Save, _ error) {
	if text == "" {
		return save, nil
	}
	err := json.Unmarshal([]byte(text), &save)
	if save.Version > saveVersion {
		return save, errors.New("the save is from a newer Perilune: update this one")
	}
	if err != nil {
		return save, errors.New("the save is damaged")
	}
	return save, nil
}

// Saves is the save that a match goes on from, and the one that it is making.
type Saves struct {
	From Save

	next  Save
	isDue bool
}

// GoOnFrom must come before the first step.
func (s *Sim) GoOnFrom(text string) (err error) {
	s.Saves.From, err = DecodeSave(text)
	s.Saves.next = Save{Caption: s.Saves.From.Caption, Mods: maps.Clone(s.Saves.From.Mods)}
	s.Standing.Save = text
	return err
}

// BytesBeside returns the size of the next save, without a mod's part.
func (s *Saves) BytesBeside(mod string) (bytes int) {
	for other, part := range s.next.Mods {
		if other != mod {
			bytes += len(part)
		}
	}
	return bytes
}

// SetPart replaces a mod's part of the next save. An empty one is none.
func (s *Saves) SetPart(mod string, part []byte) {
	if s.next.Mods == nil {
		s.next.Mods = map[string]json.RawMessage{}
	}
	s.next.Mods[mod] = part
	if len(part) == 0 {
		delete(s.next.Mods, mod)
	}
}

// Make has the save made at the end of this tick, or with no caption, removed.
func (s *Saves) Make(caption string) { s.next.Caption, s.isDue = caption, true }

func (s *Saves) endTick(standing *Standing) {
	if !s.isDue {
		return
	}
	s.isDue = false
	standing.Save = ""
	if s.next.Caption != "" {
		s.next.Version = saveVersion
		text, _ := json.Marshal(s.next) // each part is JSON
		standing.Save = string(text)
	}
}
