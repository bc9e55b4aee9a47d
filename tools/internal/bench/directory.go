package bench

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/perilune-engine/perilune/internal/pgtest"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

const (
	manyRooms, manyScores = 10_000, 1_000_000
	directoryRounds       = 9
	mostSlowdown          = 2
)

// crowdedFleet fills a database. Its rooms are full, on a node that never falls silent. Its runs are on 100 boards.
const crowdedFleet = `
INSERT INTO nodes (id, state, beat_at) VALUES ('far', '{"address": "127.0.0.1:9"}', now() + interval '1 day');
INSERT INTO rooms (code, node, game, is_public, players, shown, state)
	SELECT 'R' || n, 'far', 'base:campaign', true, ARRAY[md5('a' || n), md5('b' || n), md5('c' || n), md5('d' || n)],
		convert_to(json_build_object('id', 'R' || n, 'game', 'base:campaign', 'title', 'Campaign', 'seats', 4,
			'members', '[{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}, {"name": "Di"}]'::json)::text, 'UTF8'), '{}'
	FROM generate_series(1, %d) n;
INSERT INTO runs (ended, game, board, players, mod_set, mods, score, outcome, ticks, unranked)
	SELECT 0, 'base:campaign', '', 1 + n %% 4, n %% 25, 'base 1.0.0', hashint4(n) & 1048575, 'victory', 0, ''
	FROM generate_series(1, %d) n;
INSERT INTO run_players (run, key, name) SELECT id, md5(id::text), 'Ann' FROM runs;
INSERT INTO board_list (game, board, players, mod_set, mods, last_run, runs)
	SELECT game, board, players, mod_set, mods, max(id), count(*) FROM runs GROUP BY 1, 2, 3, 4, 5;
ANALYZE;
CHECKPOINT`

// directory times joining a fleet that has very many rooms and scores, against one with a tenth of each.
func directory(s Setup) (met bool, _ error) {
	postgres, err := pgtest.Start("")
	if err != nil {
		return false, err
	}
	defer postgres.Close()
	var fleets []*testDatabase
	for _, share := range []int{1, 10} {
		d, err := s.openDatabase(postgres, fmt.Sprint("share", share), 2)
		defer d.close()
		if err == nil {
			_, err = d.conn.Exec(context.Background(), fmt.Sprintf(crowdedFleet, manyRooms/share, manyScores/share))
		}
		if err != nil {
			return false, err
		}
		fleets = append(fleets, d)
	}
	var took [2][2][]float64 // by way and by fleet
	for range directoryRounds {
		for i, d := range fleets {
			quick, byCode, err := d.timeJoins()
			if err != nil {
				return false, err
			}
			took[0][i], took[1][i] = append(took[0][i], quick), append(took[1][i], byCode)
		}
	}
	met = true
	for way, name := range []string{"quick play", "lists, boards, and a code from another node"} {
		many, few := median(took[way][0]), median(took[way][1])
		met = met && many <= mostSlowdown*few
		fmt.Fprintf(s.Out, "directory: %s: %.0f ms against %.0f with a tenth, or %.2f times (target: at most %d) %s\n",
			name, many, few, many/few, mostSlowdown, verdict(many <= mostSlowdown*few))
	}
	return met, nil
}

// timeJoins returns the milliseconds from dialling to the first scene.
func (d *testDatabase) timeJoins() (quick, byCode float64, _ error) {
	const pastEveryCache = 2100 * time.Millisecond
	time.Sleep(pastEveryCache)
	began := time.Now()
	host := remote.Connect(context.Background(), remote.Options{Address: d.nodes[0].address, SkipAssets: true})
	defer host.Close()
	if err := awaitPlay(host); err != nil {
		return 0, 0, err
	}
	quick = time.Since(began).Seconds() * 1000
	state, entry := host.LobbyState(), d.nodes[0].address
	if state.Fleet.Nodes[0].Address == entry {
		entry = d.nodes[1].address
	}

	began = time.Now()
	guest := remote.Connect(context.Background(), remote.Options{Address: entry, SkipAssets: true, Browse: true})
	defer guest.Close()
	for isAsked := false; guest.LobbyState().Boards == nil && guest.Err() == nil; time.Sleep(time.Millisecond) {
		guest.Update(time.Now())
		if guest.LobbyState().Lobby != nil && !isAsked {
			guest.ListBoards()
			isAsked = true
		}
	}
	if seen := guest.LobbyState(); guest.Err() != nil || len(seen.Lobby.Rooms) < 500 || len(seen.Boards.Boards) == 0 {
		return 0, 0, errors.Join(errors.New("a player was not shown the rooms and the boards"), guest.Err())
	}
	guest.Enter(protocol.Enter{Room: state.Room.ID})
	err := awaitPlay(guest)
	return quick, time.Since(began).Seconds() * 1000, err
}
