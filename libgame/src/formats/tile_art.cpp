#include "formats/tile_art.hpp"

#include <algorithm>

namespace grotto {
namespace {

struct Ink {
  char letter;
  Rgb colour;
};

constexpr auto kInks = std::to_array<Ink>({
    {'.', {22, 20, 28}},
    {'k', {5, 5, 8}},
    {'d', {71, 74, 88}},
    {'g', {150, 154, 168}},
    {'w', {246, 244, 236}},
    {'r', {217, 72, 59}},
    {'m', {148, 52, 46}},
    {'o', {240, 138, 44}},
    {'y', {248, 214, 72}},
    {'s', {237, 195, 155}},
    {'n', {154, 102, 54}},
    {'N', {95, 61, 34}},
    {'l', {111, 207, 80}},
    {'L', {44, 128, 60}},
    {'c', {98, 220, 240}},
    {'b', {52, 120, 216}},
    {'p', {200, 120, 236}},
    {'P', {122, 68, 172}},
});

struct Sprite {
  Tile tile;
  std::string_view rows;  // letters of inks, from the top, with a space after each row but the last
};

constexpr std::array<Sprite, kTileCount> kSprites{{
    {Tile::Floor, "........ ........ ........ ........ ........ ........ ........ ........"},
    {Tile::Wall, "rrrdrrrr mmmdmmmm mmmdmmmm dddddddd rrrrrrrd mmmmmmmd mmmmmmmd dddddddd"},
    {Tile::Hero, "..yyyy.. .yyywyy. ..kssk.. ..ssss.. .bbbbbb. s.bbbb.s ..b..b.. .nn..nn."},
    {Tile::Entry, "..gggg.. .gkkkkg. gkkbkkkg gkbbbbkg gkkbkkkg gkkkkkkg gkkkkkkg gkkkkkkg"},
    {Tile::ClosedExit, "..gggg.. .gnnnng. gnnNNnng gnnyynng gnnyynng gnnNNnng gnnNNnng gnnNNnng"},
    {Tile::OpenExit, "..gggg.. .gllllg. gllwwllg glwwwwlg glwwwwlg glwwwwlg glwwwwlg glwwwwlg"},
    {Tile::Diamond, "........ ..wccc.. .wcwccb. wcccccbb .ccccbb. ..ccbb.. ...cb... ........"},
    {Tile::Monster, ".w....w. .rrrrrr. rryrryrr rrrrrrrr rwkwkwkr rrkkkkrr .rrrrrr. .rr..rr."},
    {Tile::Trap, "........ .w....w. .gw..wg. .g....g. .gw..wg. .g.rr.g. .dggggd. ........"},
    {Tile::Quiver, "..w.r.w. ..y.y.y. ..y.y.y. .nnnnnnn ..nNNNn. ..nnnnn. ..nNNNn. ...nnn.."},
    {Tile::Charge, "...p.... ...p..w. ..pwp... ppwwwpp. ..pwp... ...p.... .w.p.... ........"},
    {Tile::Arrow, "...ww... ..wwww.. .w.yy.w. ...yy... ...yy... ...yy... ..ryyr.. ..r..r.."},
    {Tile::Border, "gggggggd gwdddwdk gddddddk gddddddk gddddddk gwdddwdk gddddddk dkkkkkkk"},
    {Tile::Dirt, "NNNNNnNN NnNNNNNN NNNNNNNN NNNnNNNn NNNNNNNN nNNNNnNN NNNNNNNN NNnNNNNN"},
    {Tile::Rock, "..gggg.. .gwwggg. gwgggggd gggggggd ggggdggd ggggggdd .gggddd. ..dddd.."},
    {Tile::Egg, "...ww... ..wwww.. .wwwlww. .wlwwww. .wwwwws. .wwlwws. .wwwwss. ..ssss.."},
    {Tile::Bomb, ".....nn. ....n... ..dddd.. .dgwddd. .dgdddd. .dddddd. .dddddd. ..dddd.."},
    {Tile::LitBomb, ".....oyw ....n.yo ..rrrr.. .rowrrr. .rorrrr. .rrrrrm. .rrrrmm. ..mmmm.."},
    {Tile::MagicWall, "pppdpwpp PwPdPPPP PPPdPPPP dddddddd ppppwppd PPPPPPPd PwPPPPPd dddddddd"},
    {Tile::Gate, "yyyyyyyy o..oo..o o..oo..o yyyyyyyy o..oo..o o..oo..o o..oo..o o..oo..o"},
    {Tile::Balloon, "..rrrr.. .rwrrrr. .rwrrrr. .rrrrrm. ..rrmm.. ...mm... ....w... ...w...."},
    {Tile::Spike, "dddddddd wgggggdd .wgggdd. .wgggdd. ..wggd.. ..wggd.. ...wd... ...w...."},
    {Tile::Butterfly, "..w..w.. pp.ww.pp pcpsspcp pppssppp .PPssPP. PyPssPyP PPP..PPP ........"},
    {Tile::Guardian, "..oooo.. .owoowo. ookookoo oooooooo ooyyyyoo ooyrryoo .oyyyyo. ..oooo.."},
    {Tile::Sidewalker, ".w....w. .l....l. ..llll.. lllLLlll ..lLLl.. lllLLlll ..llll.. .l....l."},
    {Tile::Patroller, "...cc... ..cccc.. .cwccwc. .ckcckc. bbccccbb bbbbbbbb bb.bb.bb b......b"},
    {Tile::Amoeba, ".lll.ll. llLlllll lLwLllLl llLllll. .lllLlll lllLwLll lLllLlll .ll.lll."},
    {Tile::Fire, "...r.... ...rr.r. .r.rorr. .rroorr. rrooyorr rooyyyor royywyor .roywyo."},
    {Tile::Blast, "r..oo..r .ooyyoo. .oywwyo. oywwwwyo oywwwwyo .oywwyo. .ooyyoo. r..oo..r"},
    {Tile::FadingBlast, "d..m...d ..r..r.. .r.oo.r. ..o..o.m m.o..o.. .r.oo.r. ..r..r.. d...m..d"},
    {Tile::EggBlast, "P..pp..P .ppccpp. .pcwwcp. pcwwwwcp pcwwwwcp .pcwwcp. .ppccpp. P..pp..P"},
    {Tile::FadingEggBlast, "d..P...d ..p..p.. .p.ww.p. ..wwww.P P.wwww.. .p.ww.p. ..p..p.. d...P..d"},
    {Tile::Item, "..y..y.. ...yy... ..oyyo.. .oyyyyo. oyywyyyo oyyyyyyo .oyyyyo. ..oooo.."},
    {Tile::LockedDoor, "dddddddd dmmyymmd dmymmymd dmyyyymd dmyddymd dmyddymd dmyyyymd dddddddd"},
    {Tile::Water, "cccccccc ccwwcccc cwccwccw cccccwwc cccccccc wwcccccc ccwccwwc cccccccc"},
}};

constexpr const Ink* find_ink(char letter) {
  return std::find_if(kInks.begin(), kInks.end(), [&](Ink ink) { return ink.letter == letter; });
}

constexpr bool is_well_drawn(const Sprite& sprite) {
  return &sprite == &kSprites[slot(sprite.tile)] &&
         std::count_if(sprite.rows.begin(), sprite.rows.end(), [](char letter) {
           return find_ink(letter) != kInks.end();
         }) == kSpriteSide * kSpriteSide;
}

static_assert(std::all_of(kSprites.begin(), kSprites.end(), is_well_drawn),
              "one sprite for each tile, in order");

}  // namespace

void draw_tile(Picture& picture, Tile tile, Point corner, int scale) {
  const std::string_view rows = kSprites[slot(tile)].rows;
  for_each_point({kSpriteSide, kSpriteSide}, [&](Point dot) {
    const Rgb colour = find_ink(rows[slot(dot.y * (kSpriteSide + 1) + dot.x)])->colour;
    for_each_point({scale, scale}, [&](Point pixel) { picture[corner + dot * scale + pixel] = colour; });
  });
}

}  // namespace grotto
