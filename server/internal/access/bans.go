package access

import (
	"errors"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/server/storage"
)

// Ban disconnects a client, and keeps their key and their address out from now on.
func (c *Control) Ban(client Client, reason string) error {
	defer client.Disconnect(banError(reason)) // last, or they could be back before the ban is
	ban := storage.Ban{Key: client.Key, Name: client.Name, Network: client.network, Reason: reason}
	if err := c.db.AddBan(ban); err != nil {
		return err
	}
	return c.rereadBans()
}

// Unban lifts the ban on a key.
func (c *Control) Unban(key string) error {
	if err := c.db.RemoveBan(key); err != nil {
		return err
	}
	return c.rereadBans()
}

// Bans returns every ban, for reading.
func (c *Control) Bans() []storage.Ban {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.bans
}

func (c *Control) rereadBans() error {
	bans, err := c.db.Bans()
	if err != nil {
		return err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.bans = bans
	return nil
}

// checkBan needs the mutex held.
func (c *Control) checkBan(matches func(storage.Ban) bool) error {
	if i := slices.IndexFunc(c.bans, matches); i >= 0 {
		return banError(c.bans[i].Reason)
	}
	return nil
}

func banError(reason string) error {
	return errors.New(strings.TrimSuffix("you are banned from this server: "+reason, ": "))
}
