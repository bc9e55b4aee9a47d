//go:build !js

package main

import (
	"context"
	"net/netip"
	"os"

	"github.com/perilune-engine/perilune/client/internal/app"
	"github.com/perilune-engine/perilune/client/internal/localserver"
	"github.com/perilune-engine/perilune/client/internal/menus"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/brand/own"
	"github.com/perilune-engine/perilune/internal/lan"
	"github.com/perilune-engine/perilune/internal/modjob"
	"github.com/perilune-engine/perilune/internal/portmap"
	"github.com/perilune-engine/perilune/internal/program"
)

func readBrand() (brand.Brand, error) { return own.Brand() }

// fitToSystem gives the client its data folder, its local server and its network.
func fitToSystem(options *app.Options, f *flags) (err error) {
	server := localserver.Program{Name: options.Brand.ServerProgram(), Log: os.Stderr}
	options.StartServer = func(more []string) session.LocalServer { return server.Start(append(f.serverFlags(), more...)) }
	options.StartModJob = func(job modjob.Job) menus.ModJob { return server.StartJob(f.serverFlags(), job) }
	options.SearchNearby = func() ([]string, error) { return lan.Search(context.Background()) }
	options.OpenPort = openPort
	options.Standby = true
	options.DataDir, err = program.DataDirOf(options.Brand.ID, f.Data)
	return err
}

// mappedPort is a session.OpenPort.
type mappedPort struct{ *portmap.Mapping }

func openPort(number uint16) session.OpenPort {
	ports := []portmap.Port{{Protocol: "UDP", Number: number}, {Protocol: "TCP", Number: number}}
	return mappedPort{portmap.Open(ports, nil)}
}

func (m mappedPort) State() (netip.Addr, error) {
	state := m.Mapping.State()
	return state.Public, state.Err
}
