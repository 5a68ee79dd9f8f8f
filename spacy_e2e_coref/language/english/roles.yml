# Texts about two people with the same pronoun, where only what they do tells them apart. `stories.yml` has the
# notation and more lists. A acts on B. Each reason fits either person, so the act alone decides whose it is.

rewards: >-
  thanked, praised, promoted, tipped, admired, rehired, recommended, applauded, trusted, complimented, gave a bonus to,
  voted for, sent flowers to, was grateful to, was impressed by, spoke highly of, paid extra to, looked up to, chose,
  congratulated, liked, respected, valued, wrote a fine reference for, bought lunch for, was proud of, relied on
punishes: >-
  blamed, scolded, fired, reported, sued, criticised, distrusted, fined, arrested, shouted at, complained about,
  was angry with, refused to pay, disliked, warned, resented, gave up on, yelled at, was suspicious of, threw out,
  lost patience with, would not work with, mocked, confronted, demoted, investigated, hated, stopped seeing, fought with
makes_amends: >-
  apologised to, confessed to, compensated, hid from, begged forgiveness from, was scolded by, was fired by,
  was reported by, could not face, lost the trust of, got into trouble with, annoyed, disappointed, upset, angered,
  offended, let down, irritated, embarrassed, shocked, offered a refund to, was sued by, made excuses to
pleases: >-
  impressed, delighted, amazed, pleased, was thanked by, was praised by, got a tip from, won the respect of,
  received a gift from, was promoted by, was recommended by, charmed, inspired, earned a bonus from, satisfied
seeks: >-
  called, hired, consulted, turned to, visited, went to see, asked for help from, made an appointment with, phoned,
  sent for, looked for, booked a session with, took lessons from, borrowed money from, waited for, depended on,
  wrote to, needed, contacted, got advice from, hurried to, paid, questioned, sought out, followed
aids: >-
  helped, comforted, treated, looked after, lent money to, rescued, advised, taught, explained the steps to, cooked for,
  gave a lift to, made tea for, stayed with, covered for, protected, guided, drew a map for, felt sorry for, examined,
  offered a seat to, did the paperwork for, encouraged, brought supplies to, worried about, fixed the door for
declines: >-
  could not help, turned away, cancelled on, did not call, never answered, had no time for, postponed the meeting with,
  could not pay, was unable to visit, said no to, kept putting off, left without, missed lunch with, could not meet
merits: >-
  had done so well, worked hard, never gave up, did a wonderful job, finished ahead of time, always told the truth,
  saved the day, solved the problem, never missed a deadline, treated everyone kindly, caught the error in time,
  showed real talent, kept every promise, gave excellent service, stayed calm, did more than required, had a good record,
  made no mistakes, came up with a clever idea, gave such good advice, took great care, returned the lost wallet
faults: >-
  had lied, kept making mistakes, broke the rules, turned up late again, lost the documents, made too much noise,
  left a mess, stole from the till, forgot the appointment, ruined the job, ignored the instructions, cheated,
  charged too much, had been rude, spilled the coffee, missed the deadline, never listened, parked in the wrong place,
  did sloppy work, fell asleep on duty, spread rumours, damaged the floor, got the figures wrong, broke a promise
needs: >-
  needed help, wanted advice, could not cope, had a problem, felt unwell, did not understand the form, had got lost,
  had a leaking roof, needed a second opinion, had no idea what to do, had run out of money, had hurt an ankle,
  wanted to learn, could not open the file, had a flat tyre, needed something repaired, had a question, felt lonely,
  could not do it alone, had been robbed, had trouble sleeping, needed the work done quickly, had never tried it before
skills: >-
  knew the subject, had years of experience, had the right tools, could fix anything, knew the area well,
  had the answers, had done it many times, understood such things, had time to spare, spoke the language,
  had plenty to give, had special training, knew what to do, had a spare key, liked helping people
obstacles: >-
  had too much work, had run out of time, had another appointment, had fallen ill, got stuck in traffic,
  had lost the number, had to leave town, had no money left, had other plans, overslept, had a deadline to meet
purposes: >-
  finish on time, get some rest, understand the problem, get home safely, make a decision, start work, pay the rent,
  see better, prepare for the meeting, do the job properly, learn the trade, fill in the form, avoid the queue
because: because, because, because, because, since, as
although: although, even though, though

roles:
  - "[A] <rewards> [B] <because> [B.s] <merits>."
  - "[A] <rewards> [B]{ <because>| <because>|, for|.} [B.s] <merits>."
  - "[A] <punishes> [B] {<because>|<because>|after|when} [B.s] <faults>."
  - "[A] <punishes> [B]{ <because>|;|.} [B.s] <faults>."
  - "[A] <makes_amends> [B] {<because>|<because>|after} [A.s] <faults>."
  - "[A] <pleases> [B] {<because>|<because>|when} [A.s] <merits>."
  - "[A] <seeks> [B] {<because>|<because>|when} [A.s] <needs>."
  - "[A] <seeks> [B]{ <because>| <because>|.} [A.s] <needs>."
  - "[A] <seeks> [B] <because> [B.s] <skills>."
  - "[A] <aids> [B] {<because>|<because>|when} [B.s] <needs>."
  - "[A] <aids> [B] <because> [A.s] <skills>."
  - "[A] <declines> [B] <because> [A.s] <obstacles>."
  - "[A] {waited in vain for|never heard from|was kept waiting by|was turned away by|excused} [B] <because> [B.s] <obstacles>."
  - "[A] <rewards> [B] <although> [B.s] <faults>."
  - "[A] <punishes> [B] <although> [B.s] <merits>."
  - "[A] <aids> [B] <although> [A.s] <obstacles>."
  - "[A] <aids> [B] so that [B.s] could <purposes>."
  - "[A] <seeks> [B] so that [A.s] could <purposes>."
  - "[A] {gave|lent|sent|brought|sold|left} [B] [T] {so that [B.s] could <purposes>|because [B.s] {needed|had asked for|liked} [T.o]|because [A.s] {no longer needed|had no room for|was tired of} [T.o]}."
  - "[A] {borrowed|bought|took|ordered} [T] from [B] {so that [A.s] could <purposes>|because [A.s] {needed|wanted|liked} [T.o]|because [B.s] {no longer needed|had no use for} [T.o]}."
  - "[A] <rewards> [B] {for|because of} [B.p] {hard work|kindness|skill|honesty|patience|fine service|quick thinking|good taste}."
  - "[A] <punishes> [B] {for|because of|over} [B.p] {carelessness|rudeness|poor work|lateness|bad manners|mistakes|high fees}."
  - "[A] <makes_amends> [B] {because of|after} [A.p] {carelessness|rudeness|poor work|lateness|bad manners|mistakes}."
  - "[A] <seeks> [B] {about [A.p] {bad back|tax return|broken fence|worries|debts|wedding}|for [B.p] {advice|opinion|expertise|help|services}}."
  - "[A] <aids> [B] {as part of [A.p] job|in [A.p] spare time|out of [A.p] own pocket|after [B.p] accident|during [B.p] illness|at [B.p] request}."
  - "[A] {told|warned|informed|showed|reminded} [B] that [B.s] {had made a mistake|needed to <do>|should <do>|had to <do>|looked tired|had passed|owed money|was not allowed in}."
  - "[A] {promised|admitted to|confessed to|boasted to|assured|explained to|complained to} [B] that [A.s] {<merits>|<needs>|<obstacles>|would <do>}."
  - "[A] {asked|wanted to know from|checked with} [B] {if|whether|why} [B.s] {<faults>|<skills>|could <do>|[B.was] <feeling>}."
  - "[A] asked [B] {if [A.s] might {borrow [T]|leave early|come in|have a discount}|what [A.s] should do|to help [A.o]|to show [A.o] the way|for [B.p] {opinion|signature|number}}."
  - "[A] {heard|learned|found out} from [B] that [A.s] {had passed|needed to <do>|had been chosen|would have to <do>|owed money}."
  - "[A] {beat|outran|outbid|defeated|replaced|overtook} [B] because {[A.s] {<skills>|<merits>|[A.was] faster}|[B.s] {<faults>|[B.was] too slow|had not practised}}."
  - "[A] {envied|feared|lost to|learned from|was replaced by|could not keep up with} [B] because {[B.s] {<skills>|<merits>|earned more}|[A.s] {had not practised|[A.was] a beginner|earned so little}}."
  - "[A] {<met>|<rewards>|<punishes>|<seeks>|<aids>} [B] and {asked|told|urged|advised|reminded|invited} [B.o] to <do>."
  - "[A] {<met>|<seeks>} [B] and {<rewards>|<punishes>|<aids>} [B.o]{| <when>}."
  - "[A] {<met>|<seeks>} [B] and <gave> [B.o] {[T]|a note|some advice|a cup of tea|[A.p] number}."
  - "[A] {went to see|phoned|stopped|wrote to|approached} [B] to {ask|tell|show|warn|remind} [B.o] {about [X]|about [T]|what to do}."
  - "[A] {likes|trusts|respects|dislikes|knows|admires} [B] and {often|always|never|rarely} {visits|calls|helps|recommends|listens to} [B.o]."
  - "[A] {asked|wanted to know from|checked with} [B] {if|whether|when} [B.s] {could <do>|had <processed> [X]|[B.was] <feeling>}."
  - "[A] {promised|told|assured|warned} [B] that [A.s] would {be late|do [A.p] best|<handle> [T] [A.r]|pay [A.p] share}."
  - "[A] <met> [B] and {{introduced|excused|defended|blamed} [A.r]|then <minded> [A.p] own <belonging>}."
  - "{when|after|as soon as} [A] <met> [B], [A.s] {asked|told} [B.o] to <do>."
