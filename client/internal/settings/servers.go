package settings

// Servers is the fingerprint of each server's key as it was first seen, by address.
type Servers struct {
	Version int               `toml:"version"`
	Keys    map[string]string `toml:"keys"`
}

func noServers() Servers { return Servers{version, map[string]string{}} }
