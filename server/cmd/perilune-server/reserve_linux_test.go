package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/internal/nettest"
	"github.com/perilune-engine/perilune/server/storage"
)

func TestAStopOnAFullDiskWritesWhatWaitsOrSaysThatItCannot(t *testing.T) {
	if !nettest.Enter(t) { // for a mount of its own
		return
	}
	const script = `define.game("tiny:game", { boards = {}, run = function() wait(0.1) world.finish("victory") end })`
	for _, hasReserve := range []bool{true, false} {
		cmd := command(t)
		data := filepath.Join(cmd.Dir, "data")
		must(t, os.WriteFile(filepath.Join(cmd.Dir, "mods", "tiny", "init.lua"), []byte(script), 0o644))
		must(t, os.Mkdir(data, 0o755))
		size := map[bool]int{true: reserveBytes + 1<<20, false: 1 << 20}[hasReserve]
		must(t, syscall.Mount("tmpfs", data, "tmpfs", 0, fmt.Sprint("size=", size)))
		defer func() { must(t, syscall.Unmount(data, syscall.MNT_DETACH)) }()
		server := startProcess(t, cmd)
		if os.WriteFile(filepath.Join(data, "filler"), make([]byte, 2<<20), 0o644) == nil {
			t.Fatal("the disk is not full")
		}
		_, address, _ := strings.Cut(server.printed(), "msg=listening address=")
		session := join(t, strings.Fields(address)[0])
		nettest.Until(t, "a score waits", func() bool {
			session.Update(time.Now())
			return server.logged("score delayed") > 0
		})

		answer := server.admin("stop")
		nettest.Until(t, "the server exits", server.hasEnded)
		if cmd.ProcessState.Success() != hasReserve || strings.Contains(answer, "are lost") == hasReserve {
			t.Errorf("with a reserve: %v; stop says %q, and the server has %v", hasReserve, answer, cmd.ProcessState)
		}
		db, err := storage.OpenForReading(data)
		must(t, err)
		if _, _, err := db.Run(1); (err == nil) != hasReserve {
			t.Errorf("with a reserve: %v; the run has %v", hasReserve, err)
		}
		must(t, db.Close())
	}
}
