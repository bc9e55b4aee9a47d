package connection

// What a client may ask, in the lobby and in a room.

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
)

const (
	// enterWithin is how long someone who enters no room may take up a place.
	enterWithin = 15 * time.Minute
	// surplusWithin takes its place for someone whom a full server has let in, only to return or be sent on.
	surplusWithin = 30 * time.Second
	// maxRefusals keeps anyone from trying every code of a private room.
	maxRefusals = 20
	// Changes of plan count as chat, since each loads a match. So does each guest who comes.
	chatPerSecond, chatBurst = 1, 8
	maxMatchReplies          = 4
	// savesFreshFor bounds the reading that asking again and again can cause.
	savesFreshFor = time.Second
)

// serveRequests reads the client's messages for as long as it is connected.
func (c *connection) serveRequests() error {
	if err := c.logIn(); err != nil {
		return err
	}
	room.LimitHidden(c.handler.Lobby.Rooms(), c.client, c.handler.Access.SpareConnections(c.client))
	if err := c.serveLobby(); err != nil {
		return err
	}
	c.stream.maxBytes = protocol.MaxWant
	c.openWorkshop()
	c.spawn(c.sendOutbox)
	c.spawn(c.playMatches)
	c.spawn(c.sendFetched)
	chat := rate.NewLimiter(chatPerSecond, chatBurst)
	for {
		message, err := c.stream.receive()
		if err != nil {
			return err
		}
		if err := c.serveInRoom(message, chat); err != nil {
			return err
		}
	}
}

// serveLobby returns once the player is in a room.
func (c *connection) serveLobby() error {
	patience := enterWithin
	if c.client.IsSurplus {
		patience = surplusWithin
	}
	defer c.deadline(patience, "did not enter a room").Stop()
	for refusals := 0; refusals < maxRefusals; {
		message, err := c.stream.receive()
		if err != nil {
			return err
		}
		switch message := message.(type) {
		case *protocol.List:
			err = c.serveList(message)
		case *protocol.Enter:
			err = c.serveEnter(message)
			if c.member != nil {
				return err
			}
			refusals++
		default:
			err = fmt.Errorf("the client sent %T in the lobby", message)
		}
		if err != nil {
			return err
		}
	}
	return errors.New("the client was refused too often")
}

func (c *connection) serveEnter(enter *protocol.Enter) error {
	redirect, err := c.route(enter)
	if err != nil {
		return err
	}
	if redirect != nil {
		return c.stream.send(redirect)
	}
	member, refusal := c.handler.Lobby.Enter(c.client, enter)
	if refusal != nil {
		return c.refuse(refusal)
	}
	c.member = member
	for i, name := range enter.Guests {
		c.setGuest(i+1, name)
	}
	return c.stream.send(<-member.Outbox) // the Room, ahead of any Offer
}

func (c *connection) serveInRoom(message protocol.Message, chat *rate.Limiter) error {
	switch message := message.(type) {
	case *protocol.List:
		return c.serveList(message)
	case *protocol.Speed:
		if seat := c.seat.Load(); seat != nil {
			seat.PostSpeed(message.Percent)
		}
	case *protocol.Orders:
		if seat := c.seat.Load(); seat != nil {
			seat.PostOrders(message)
		}
	case *protocol.Chat:
		if !chat.Allow() {
			return c.stream.send(&protocol.Chat{Text: "You are sending too fast, so that line was dropped."})
		}
		return c.serveChat(sanitize.Text(message.Text, protocol.MaxChat))
	case *protocol.Plan:
		if !chat.Allow() {
			return c.refuse(errors.New("you are changing the game too fast"))
		}
		if refusal := c.changePlan(*message); refusal != nil {
			return c.refuse(refusal)
		}
	case *protocol.Visibility:
		c.member.SetHidden(message.Hidden)
	case *protocol.Fetch:
		queueLatest(c.fetches, message)
	case *protocol.Guest:
		return c.serveGuest(message, chat)
	case *protocol.Work:
		return c.serveWork(message)
	case *protocol.Edit:
		return c.serveEdit(message)
	case *protocol.Want, *protocol.Ready, *protocol.Again:
		queueLatest(c.matchReplies, message)
	default:
		return fmt.Errorf("the client sent %T in a room", message)
	}
	return nil
}

func (c *connection) serveGuest(guest *protocol.Guest, chat *rate.Limiter) error {
	switch {
	case guest.Number < 1 || guest.Number > protocol.MaxGuests:
		return errors.New("the client has too many players at its screen")
	case guest.Name != "" && !chat.Allow():
		c.setGuest(guest.Number, "")
		c.member.RefuseGuest(guest.Number, "players are coming and going too fast")
	default:
		c.setGuest(guest.Number, guest.Name)
	}
	return nil
}

func (c *connection) setGuest(number int, name string) {
	if name != "" {
		name = sanitize.Name(name)
	}
	c.member.SetGuest(number, name)
}

func (c *connection) serveList(asked *protocol.List) error {
	if asked.Boards {
		return c.stream.send(&protocol.Boards{Boards: c.handler.Boards.Read(c.handler.Lobby.Describe(false))})
	}
	if time.Since(c.savesReadAt) > savesFreshFor {
		c.saves, c.areSavesUnread = c.handler.Lobby.Saves(c.client.Key)
		c.savesReadAt = time.Now()
	}
	described := c.handler.Lobby.Describe(c.client.Admin())
	described.Saves, described.SavesUnread = c.saves, c.areSavesUnread
	return c.stream.send(described)
}

func (c *connection) refuse(reason error) error {
	return c.stream.send(&protocol.Refusal{Reason: reason.Error()})
}

func (c *connection) changePlan(asked protocol.Plan) error {
	plan, err := c.handler.Lobby.CheckPlan(c.client, asked)
	if err != nil {
		return err
	}
	return c.member.Room.ChangePlan(c.member, plan)
}

func (c *connection) serveChat(text string) (err error) {
	if command, isCommand := strings.CutPrefix(text, "/"); isCommand {
		for _, line := range c.handler.RunCommand(c.member, command) {
			err = errors.Join(err, c.stream.send(&protocol.Chat{Text: line}))
		}
	} else if muted := c.handler.Access.CheckChat(c.client); muted != nil {
		err = c.stream.send(&protocol.Chat{Text: "Nobody saw that, as " + muted.Error() + "."})
	} else if text != "" {
		c.handler.Log.Info("chat", "room", c.member.Room.ID, "name", c.client.Name, "text", text)
		c.member.Say(text)
	}
	return err
}

// queueLatest drops the oldest if need be. Replies to cancelled Offers pile up while a room waits to load.
func queueLatest[M any](queue chan M, message M) {
	for {
		select {
		case queue <- message:
			return
		default:
		}
		select {
		case <-queue:
		default:
		}
	}
}

// sendOutbox sends what the room has for the player.
func (c *connection) sendOutbox() error {
	for {
		select {
		case message := <-c.member.Outbox:
			if err := c.stream.send(message); err != nil {
				return err
			}
		case <-c.ctx.Done():
			return nil
		}
	}
}
