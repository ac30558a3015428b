package main

import (
	"strings"
	"testing"
)

func TestMAMEsFeaturesBecomeFacts(t *testing.T) {
	const list = `<softwarelist><software name="a"><description>A &amp; B (PAL)</description><year>19??</year>
		<publisher>Maker</publisher><sharedfeat name="joyport1_default" value="pad"/>
		<part><feature name="slot" value="a26_f8sw"/><dataarea><rom sha1="abc"/></dataarea></part>
		</software></softwarelist>`
	var out strings.Builder
	err := convertMAME(&out, []byte(list))
	want := mameHeading + "A & B (PAL) | Maker |  | cart=F8 bank=0 left=paddles tv=pal\n\tabc\n"
	if err != nil || out.String() != want {
		t.Errorf("got %v and\n%s", err, &out)
	}
	if convertMAME(&out, []byte(strings.Replace(list, "f8sw", "new", 1))) == nil {
		t.Error("an unknown slot was passed over")
	}
}

func TestStellasEntriesAreCoveredOrLeft(t *testing.T) {
	const list = `"Cart.MD5" "60e0ea3cbe0913d39803477945e9e5ec"
"Controller.SwapPaddles" "YES"
""

"Cart.MD5" "00"
"Cart.Name" "Unlisted"
"Console.SwapPorts" "YES"
""

"Cart.MD5" "01"
"Cart.Name" "Plain"
""
`
	var out strings.Builder
	err := compareWithStella(&out, []byte(list))
	const want = "Unlisted: Console.SwapPorts YES\n1 entries are covered, and 1 are left\n"
	if err != nil || out.String() != want {
		t.Errorf("got %v and\n%s", err, &out)
	}
}
