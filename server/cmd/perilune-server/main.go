// Command perilune-server runs matches for the players who connect to it.
package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"os/signal"
	"syscall"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/server/internal/backlog"
	"github.com/perilune-engine/perilune/server/internal/host"
)

const name = "perilune-server"

var errStopping = errors.New("it is shutting down")

func main() {
	var f flags
	program.Parse(name, "Runs Perilune matches for the players who connect. config.toml explains the settings.", &f)
	program.Exit(name, run(&f))
}

func run(f *flags) error {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	stopWhenAsked(func() { stop(errStopping) }, f.Child)

	dataDir, err := program.DataDir(f.Data)
	if err != nil {
		return err
	}
	settings, err := f.settings(dataDir)
	if err != nil {
		return err
	}
	stderr := backlog.New(os.Stderr)
	defer stderr.Close()
	log := slog.New(slog.NewTextHandler(stderr, nil))

	server, err := host.Open(settings, dataDir, log)
	if err != nil {
		return err
	}
	log.Info("listening", "address", server.Address())
	if !f.Child {
		log.Info(howToJoin(server.Address()), "game", settings.Game, "mods", settings.Mods, "data", dataDir)
	}
	return server.Serve(ctx)
}

func stopWhenAsked(stop func(), child bool) {
	// A log that nobody reads any more must not end the server before it has saved.
	signal.Ignore(syscall.SIGPIPE)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		signal.Stop(signals) // so that a second one is not waited out
		stop()
	}()
	if child {
		go func() {
			_, _ = io.Copy(io.Discard, os.Stdin) // the pipe closes however the parent ends
			stop()
		}()
	}
}

func howToJoin(address string) string {
	if bound, err := netip.ParseAddrPort(address); err == nil && bound.Addr().IsUnspecified() {
		local := netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), bound.Port())
		return "to join, run: perilune " + local.String() + " (from another machine, give this one's address, and open the UDP port)"
	}
	return "to join, run: perilune " + address
}
