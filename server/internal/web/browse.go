package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/boards"
	"github.com/perilune-engine/perilune/server/internal/fleet"
	"github.com/perilune-engine/perilune/server/storage"
)

// All the rooms and boards, a page at a time: for people, and as JSON for other sites.

// maxPage keeps the rows that are skipped within an int.
const maxPage = 1_000_000

// listedRoom is a room as other sites get it.
type listedRoom struct {
	Code    string   `json:"code"`
	Game    string   `json:"game"`
	Title   string   `json:"title"`
	Seats   int      `json:"seats"`
	Playing bool     `json:"playing"`
	Players []string `json:"players"`
}

// numberIn returns false, having answered, if a parameter is there and is not from 1 to most.
func numberIn(w http.ResponseWriter, r *http.Request, name string, most int64) (_ int64, isValid bool) {
	text := r.URL.Query().Get(name)
	number, err := strconv.ParseInt(text, 10, 64)
	if text != "" && (err != nil || number < 1 || number > most) {
		http.Error(w, fmt.Sprintf("%s must be a number from 1 to %d", name, most), http.StatusBadRequest)
		return 0, false
	}
	return number, true
}

// pageOf returns that of a request, from 1. It also lets any site read the answer, which is public.
func pageOf(w http.ResponseWriter, r *http.Request) (page int, isValid bool) {
	w.Header().Set("Access-Control-Allow-Origin", "*")
	number, isValid := numberIn(w, r, "page", maxPage)
	return max(1, int(number)), isValid
}

func wantsJSON(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, ".json") }

func serveJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-cache")
	_ = json.NewEncoder(w).Encode(value) // it fails only if the client has gone
}

// failToRead leaves the cause to the log, as the page is public.
func (s *Site) failToRead(w http.ResponseWriter, err error) {
	s.Log.Error("cannot read the database", "error", err)
	http.Error(w, "the server cannot read its database just now", http.StatusServiceUnavailable)
}

func (s *Site) serveRooms(w http.ResponseWriter, r *http.Request) {
	page, isValid := pageOf(w, r)
	if !isValid {
		return
	}
	rooms, hasMore, err := s.roomsOnPage(page - 1)
	switch {
	case err != nil:
		s.failToRead(w, err)
	case wantsJSON(r):
		serveJSON(w, map[string]any{"name": s.Name, "rooms": listRooms(rooms), "more": hasMore})
	default:
		s.render(w, "rooms.html", map[string]any{"Rooms": rooms, "Page": page, "HasMore": hasMore})
	}
}

func (s *Site) roomsOnPage(page int) (rooms []protocol.Room, hasMore bool, err error) {
	if s.Locked { // who is playing is for those who have the password
		return nil, false, nil
	}
	var others []protocol.Room
	if s.Fleet != nil && page == 0 {
		others = s.Fleet.OtherRooms()
	} else if s.Fleet != nil {
		others, err = s.Fleet.RoomsOnPage(page)
	}
	if page == 0 {
		rooms = s.Lobby.PublicRooms()
	}
	return append(rooms, others...), len(others) == fleet.ListedRooms, err
}

func listRooms(rooms []protocol.Room) []listedRoom {
	listed := []listedRoom{}
	for _, r := range rooms {
		players := []string{}
		for _, member := range r.Members {
			if !member.Spectator {
				players = append(players, member.Name)
			}
		}
		listed = append(listed, listedRoom{r.ID, r.Game, r.Title, r.Seats, r.Playing, players})
	}
	return listed
}

func (s *Site) serveBoards(w http.ResponseWriter, r *http.Request) {
	page, isValid := pageOf(w, r)
	if !isValid {
		return
	}
	id, isValid := numberIn(w, r, "id", math.MaxInt64)
	if !isValid {
		return
	}
	found, err := s.boardsOnPage(id, page-1)
	switch {
	case errors.Is(err, storage.ErrNoBoard):
		http.Error(w, err.Error(), http.StatusNotFound)
	case err != nil:
		s.failToRead(w, err)
	case wantsJSON(r):
		serveJSON(w, found)
	default:
		s.render(w, "boards.html", map[string]any{"Boards": found.Boards, "ID": id, "Page": page, "HasMore": found.HasMore})
	}
}

func (s *Site) boardsOnPage(id int64, page int) (boards.Page, error) {
	if s.Locked { // as for the rooms
		return boards.Page{Boards: []boards.Browsed{}}, nil
	}
	return s.Boards.Browse(s.Lobby.Describe(false), id, page)
}
