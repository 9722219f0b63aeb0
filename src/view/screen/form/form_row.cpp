#include "ttt/view/screen/form_row.hpp"

namespace ttt::view {

FormRow captioned_row(Field field) {
  switch (field) {
    case Field::Visitor:
      return {field, "Your name", "Give the same name each time to find your matches again."};
    case Field::Resume:
      return {field, "Resume", "Enter on this row continues it."};
    case Field::Venue:
      return {field, "Play", "At this keyboard, or in a room with another login."};
    case Field::NameX:
      return {field, "X is", "Type a name."};
    case Field::NameO:
      return {field, "O is", "Type a name."};
    case Field::OwnName:
      return {field, "Your name", "The same name brings you back to your seat."};
    case Field::NewRoom:
      return {field, "Room", "Name the room, with letters, digits, - and _."};
    case Field::OpenRoom:
      return {field, "Room", "Enter looks again."};
    case Field::Access:
      return {field, "Open to", "Who may join or watch, besides your own user."};
    case Field::Invited:
      return {field, "Invite",
              "Whom do you play? Type their login name, and those of any watchers.", "nobody"};
    case Field::Start:
      return {field, "Starts", "Who has the first move of each round."};
    case Field::Scheme:
      return {field, "Input", "How you type a cell: 5, or 2,2, or e or h8."};
    case Field::Computer:
      return {field, "Computer", "The seats that the computer plays."};
    case Field::Level:
      return {field, "Level", "Level 1 suits a child, 3 can be forked, and 8 plays its best."};
    case Field::Think:
      return {field, "Thinks", "The most time for one move."};
    case Field::Seed:
      return {field, "Seed", "A number repeats the computer's choices.", "random"};
    case Field::Size:
      return {field, "Board", "Left and Right step from 3x3 to 19x19, or type one: 5x7."};
    case Field::WinLength:
      return {field, "In a row", "How many marks in a row win."};
    case Field::Rounds:
      return {field, "Rounds", "Type a number to play that many.", "no limit"};
    case Field::BestOf:
      return {field, "Best of", "At most so many rounds, until one side cannot be caught.",
              "no limit"};
    case Field::Game:
      return {field, "Game", "Choose the board and the winning length yourself."};
    case Field::Role:
      return {field, "You", "A seat that is taken is only for the player who left it."};
    case Field::More:
      return {field, "More", "The length of the match, how cells are typed, and saving."};
    case Field::Warn:
      return {field, "Warn me", "Before a move that loses at once."};
    case Field::Begin:
      return {field};
    case Field::Save:
      break;
  }
  return {field, "Save", "A saved match can be resumed if the connection drops."};
}

}  // namespace ttt::view
