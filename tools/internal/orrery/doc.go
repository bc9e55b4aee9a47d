// Package orrery holds the tests of mods/orrery that need more than Lua can see: what is sent, and real reloads.
package orrery
