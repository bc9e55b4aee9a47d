package guest

// What a client may ask, in the lobby and in a room.

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// browseWithin is how long someone who enters no room may take up a place.
	browseWithin = 15 * time.Minute
	// maxRefusals keeps anyone from trying every code of a private room.
	maxRefusals = 20
)

func (g *guest) converse() error {
	if err := g.greet(); err != nil {
		return err
	}
	if err := g.browse(); err != nil {
		return err
	}
	g.allowWork()
	g.work(g.forwardMail)
	g.work(g.playMatches)
	chat := rate.NewLimiter(1, 8) // the same goes for changes of plan, each of which loads a match
	for {
		message, err := g.receive()
		if err == nil {
			err = g.answer(message, chat)
		}
		if err != nil {
			return err
		}
	}
}

// browse returns once the player is in a room.
func (g *guest) browse() error {
	defer g.deadline(browseWithin, "did not enter a room").Stop()
	for refusals := 0; refusals < maxRefusals; {
		message, err := g.receive()
		switch m := message.(type) {
		case nil:
		case *protocol.List:
			err = g.send(g.Lobby.Describe(g.visitor.Admin))
		case *protocol.Enter:
			if g.member, err = g.Lobby.Enter(g.visitor, m); err == nil {
				return g.send(<-g.member.Mail) // the Room, ahead of any Offer
			}
			refusals++
			err = g.send(&protocol.Refusal{Reason: err.Error()})
		default:
			err = fmt.Errorf("the client sent %T in the lobby", m)
		}
		if err != nil {
			return err
		}
	}
	return errors.New("the client was refused too often")
}

func (g *guest) forwardMail() (err error) {
	for err == nil {
		select {
		case message := <-g.member.Mail:
			err = g.send(message)
		case <-g.ctx.Done():
			return nil
		}
	}
	return err
}

func (g *guest) answer(message protocol.Message, chat *rate.Limiter) error {
	switch m := message.(type) {
	case *protocol.List:
		return g.send(g.Lobby.Describe(g.visitor.Admin))
	case *protocol.Speed:
		if seat := g.seat.Load(); seat != nil {
			seat.AskSpeed(m.Percent)
		}
	case *protocol.Orders:
		if seat := g.seat.Load(); seat != nil {
			seat.Order(m.Requests)
		}
	case *protocol.Chat:
		if !chat.Allow() {
			return g.send(&protocol.Chat{Text: "You are sending too fast, so that line was dropped."})
		}
		return g.say(Clean(m.Text, protocol.MaxChat))
	case *protocol.Plan:
		design, err := g.Lobby.Design(g.visitor, *m)
		if !chat.Allow() {
			err = errors.New("you are changing the game too fast")
		} else if err == nil {
			err = g.member.Room.Redesign(g.member, design)
		}
		if err != nil {
			return g.send(&protocol.Refusal{Reason: err.Error()})
		}
	case *protocol.Work, *protocol.Edit:
		return g.answerWork(m)
	case *protocol.Want, *protocol.Ready, *protocol.Again:
		g.keepStep(m)
	default:
		return fmt.Errorf("the client sent %T in a room", m)
	}
	return nil
}

// keepStep forgets the oldest step if need be. Answers to Offers that were called off pile up while a room waits to load.
func (g *guest) keepStep(step protocol.Message) {
	for {
		select {
		case g.steps <- step:
			return
		default:
		}
		select {
		case <-g.steps:
		default:
		}
	}
}

func (g *guest) say(text string) (err error) {
	if command, is := strings.CutPrefix(text, "/"); is {
		for _, line := range g.Command(g.member, command) {
			err = errors.Join(err, g.send(&protocol.Chat{Text: line}))
		}
	} else if text != "" {
		g.Log.Info("chat", "room", g.member.Room.ID, "name", g.visitor.Name, "text", text)
		g.member.Room.Tell(&protocol.Chat{From: g.visitor.Name, Text: text})
	}
	return err
}
