#include <iostream>
#include "Song.h"

int main()
{
    Playlist mix;
    mix.insert(mix.end(), {"Yesterday", 125});
    mix.insert(mix.end(), {"Shine On You Crazy Diamond", 810});
    mix.insert(mix.begin(), {"Hey Jude", 431});
    mix.insert(mix.end(), {"Here Comes the Sun (remaster)", 185});
    dropLongerThan(mix, 300);
    for (Song& s : mix) std::cout << s.title << " " << s.seconds << "\n";
}
