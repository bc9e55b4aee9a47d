package access

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/server/storage"
)

// Ban holds for a client's key and their address, for a time, or with 0, for good. They need not be connected.
func (c *Control) Ban(kind storage.BanKind, client Client, reason string, duration time.Duration) (storage.Ban, error) {
	ban := storage.Ban{Kind: kind, Key: client.Key, Name: client.Name, Network: client.Network(), Reason: reason}
	if duration > 0 {
		ban.Until = time.Now().Add(duration).Unix() + 1
	}
	for _, earlier := range c.allBans() { // so that a change of its time or reason does not free the address
		if ban.IsOfKeyAlone() && earlier.Key == ban.Key {
			ban.Name, ban.Network = earlier.Name, earlier.Network
		}
	}
	if err := c.db.AddBan(ban); err != nil {
		return ban, err
	}
	return ban, c.RereadBans()
}

// NamedBans returns those of a key alone whose player has been here, with the name and address that they had.
func (c *Control) NamedBans() (named []storage.Ban) {
	people := slices.Concat(c.Clients(), c.Leavers()) // in this order, it misses nobody who is leaving
	for _, ban := range c.allBans() {
		if !ban.IsOfKeyAlone() {
			continue
		}
		if i := slices.IndexFunc(people, func(client Client) bool { return client.Key == ban.Key }); i >= 0 {
			ban.Name, ban.Network = people[i].Name, people[i].Network()
		}
		if !ban.IsOfKeyAlone() {
			named = append(named, ban)
		}
	}
	return named
}

func (c *Control) allBans() []storage.Ban {
	return slices.Concat(c.Bans(storage.FromPlay), c.Bans(storage.FromChat))
}

// Unban lifts one.
func (c *Control) Unban(ban storage.Ban) error {
	if err := c.db.RemoveBan(ban.Kind, ban.Key); err != nil {
		return err
	}
	return c.RereadBans()
}

// Bans returns those of a kind that hold now.
func (c *Control) Bans(kind storage.BanKind) []storage.Ban {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(c.bans), func(b storage.Ban) bool { return b.Kind != kind || b.HasLapsed() })
}

// RereadBans also disconnects any whose key is banned now.
func (c *Control) RereadBans() error {
	c.reading.Lock()
	defer c.reading.Unlock()
	bans, err := c.db.Bans()
	if err != nil {
		return err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.bans = bans
	for _, client := range c.clients {
		if err := c.checkBan(storage.FromPlay, client.Key, ""); err != nil {
			client.Disconnect(err)
		}
	}
	return nil
}

// CheckChat returns why a client may not chat, if an admin has muted them.
func (c *Control) CheckChat(client *Client) error {
	if client.Admin() {
		return nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.checkBan(storage.FromChat, client.Key, client.Network())
}

// checkBan takes a key, a network or both. It needs the mutex held.
func (c *Control) checkBan(kind storage.BanKind, key, network string) error {
	for _, b := range c.bans {
		isTheirs := b.Key == key || network != "" && b.Network == network
		if !isTheirs || b.Kind != kind || b.HasLapsed() {
			continue
		}
		text := "you are banned from this server"
		if kind == storage.FromChat {
			text = "an admin has muted you"
		}
		return errors.New(strings.TrimSuffix(text+Until(b)+": "+b.Reason, ": "))
	}
	return nil
}

// Until returns such as " until 2027-01-31 18:00 UTC", or "" for a ban that has no end.
func Until(b storage.Ban) string {
	if b.Until == 0 {
		return ""
	}
	return time.Unix(b.Until, 0).UTC().Format(" until 2006-01-02 15:04 UTC")
}
