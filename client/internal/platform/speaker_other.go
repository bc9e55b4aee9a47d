//go:build !linux

package platform

func silenceDriverLog() {}
