#pragma once
#include <string>
#include "DList.h"

struct Song { std::string title; int seconds; };
typedef DList<Song> Playlist;
void dropLongerThan(Playlist& p, int limit);
