/* The lessons of recent games, and the teaching of them. */
#pragma once

#include "systems/cards/ai/networks.h"
#include "systems/cards/tune/pupil.h"

#define MAX_OPTIONS 8

/* One of the things that a lesson is about. */
typedef struct
{
  int first;  /* of its inputs */
  int n;      /* 0 for passing */
  float rest; /* of an order: the part of its value that is not the network's */
} Option;

/* For the network of orders, two options. For that of hiding places, the true one and then some
 * others. For the rest, one. */
typedef struct
{
  int n_options;
  float gap; /* between the values of two orders, when they were drawn */
  /* For orders, how much better the first did; for a purpose, how much better it
   * should suit; for a forecast, the chance that it should have given. */
  float answer;
  Option options[MAX_OPTIONS];
  NetInput inputs[];
} Lesson;

/* With the inputs of @n options. It is freed with g_free(). */
Lesson *lesson_new (const NetInputs *inputs, int n);

typedef struct
{
  Networks networks;
  Pupil pupils[N_NETS];
  GPtrArray *lessons[N_NETS]; /* rings */
  guint added[N_NETS];
  Rng rng;
} School;

/* It starts from the networks that were compiled in. */
School *school_new (guint64 seed);
void school_free (School *school);
/* Takes @lesson. */
void school_add (School *school, NetKind kind, Lesson *lesson);
/* Once the first lessons have shown how large the inputs are. */
void school_open (School *school);
/* One step of one network, on lessons that are drawn at random. */
void school_teach (School *school, NetKind kind, float rate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (School, school_free)
