package derelict

import "github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"

// items bob, and a glint crosses them, so that they are not taken for furniture.
func items() (sheets []pixel.Sheet) {
	const size, frames = 16, 8
	for _, group := range []struct {
		names []string
		grids string
	}{{[]string{"medkit", "stim", "grenade", "pulse", "flare"}, `
		....4554.... ..........6. ...4556.... ....4664.... ........t.u.
		....4..3.... .........5.. ...34.45... ...455543... ........yut.
		.666666665.. ......456... ..2332.4... ..45jkkj32.. .......xuWy.
		66WW6gg6654. .....4ih54.. .ghhggf4... .45jlmmkj32. ......565y..
		6W666gg6654. ....4ihg4... ghiihggf... .54klWmlk32. .....xy54...
		666gggggg54. ...4ihg4.... gfgfgfgf... .54klmmlk21. ....xyxw....
		666ffggff54. ..4hhg4..... ghhghggf... .43jkllkj21. ...xyxw.....
		56666gg6554. .5.4g4...... fgfgfgfa... ..32jkkj21.. ..t6xw......
		55555ff5544. .5654....... .gggggf.... ...332211... .xyts.......
		.444444443.. ..54........ ..ffff..... ....2211.... .wxw........`,
	}, {[]string{"tracker", "phaser", "schematic", "floodlamp", "keycard"}, `
		.......5.... ....4664.... .llllllllk.. ...3444..... ............
		.......4.... ...234432... lkkkkkkkkkj. ...3..3..... uuttttttts..
		.sttttsssr.. ..NOOEOONM.. lkmmmkkmmkj. .stttss456.. utttttttts..
		.tffggffar.. ....3mW2.... lkmkmmmmmkj. stuutts5uu6. ##########..
		.tfgffhfar.. ..NOEEOONM.. lkmmmkkkmkj. sttttss5uWu. ttttttttts..
		.tfgfhffar.. ....3mm2.... lkkmkkkkmkj. rssssrr5uWu. tWWtrrrrts..
		.sffgDffar.. ..NOOEOONM.. lkkmmmkmmkj. rs#s#rr4tu5. tW6tttttts..
		.sssssrrrr.. ....3lm2.... lkkkkkkmmkj. .rrrroo345.. ttttrrrtts..
		..sxsh2rr... ...345532... kkkkkkkkkkj. ...2332..... sssssssssr..
		...2332..... ....2332.... .jjjjjjjjj.. ..344443.... ............`,
	}, {[]string{"cells", "salvage", "knife", "prybar", "arcblade"}, `
		..66...66... ....s..s.... .........W.. ........565. ..........W.
		.4554.4554.. ..s.tuts.r.. ........W6.. .......5..54 ........mWm.
		.lmlk.lmlk.. ...tuttss... .......W65.. ......xy...3 .......mWl..
		.lWlk.lWlk.. .stut##ssrr. ......W65... .....xyw.... ......mWl.m.
		.lmlk.lmlk.. ..tt#ee#sr.. .....W654... ....xyw..... ..m..mWl....
		.lmlk.lmlk.. ..tt#ed#sr.. ..4.6654.... ...xyw...... ....mWl.....
		.kkkj.kkkj.. .sstt##srro. ...4554..... ..xxw....... ..stWl......
		.stsr.stsr.. ...sssrrr... ..pq43...... .xxw........ ..3sts......
		.3432.3432.. ..r.srrr.o.. .pqo..3..... 554......... .342sr......
		............ ....r..o.... .po......... 43.......... 342.........`,
	}, {[]string{"pistol", "scattergun", "railgun", "vest", "hardsuit"}, `
		............ .............. .............. ..IJ...JI... ....5665....
		..5......5.. .............. ...345........ .HIJ...IIH.. ...5WlmW4...
		.456666666.. .....566666665 .566666666666. .HJJIHIIIH.. .tt45kl44ss.
		.34l4444443. qq.45444444443 45W5kmkmkmkmWm ..IJJ2IIH... tuts4554stsr
		.2333222.... qqq34433333332 4554jlklklklk. ..IsJ2IsH... ttsstuttsssr
		.pqo.3...... ppqp2.3pqqqp.. 3443444444444. ..IJI2IIH... 45.stteser43
		.pq233...... pp.po33.oppo.. 33.23.ss...... .GHHH2HHHG.. 34.rsssssr32
		pqo......... o............. ...23.rr...... .HJIH2HJIG.. ...2344322..
		ppo......... .............. .............. .HIHG2HIHG.. ...rss.srr..
		............ .............. .............. ............ ...344.433..`,
	}} {
		for i, name := range group.names {
			sheets = append(sheets, sprite("items/"+name, frames, func(frame int) *pixel.Canvas {
				item := pixel.Strip(group.grids)[i].Map(func(x, y int, old pixel.Color) pixel.Color {
					if (x+y)/5 == frame-4 {
						return old.Lit(1)
					}
					return old
				})
				return pixel.New(size, size).Draw(item, (size-item.W+1)/2, 3-frame/4).Outline(pixel.Ink)
			}))
		}
	}
	return sheets
}
