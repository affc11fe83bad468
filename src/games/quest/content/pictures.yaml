# The picture box: drawings that any world may ask for by name. Names are permanent.
pictures:
  spring: |
    curve black 11 M30 30 L70 41 L30 53 L70 65 L30 77
    curve #d3d9e6 5.5 M30 30 L70 41 L30 53 L70 65 L30 77
    pen black 3
    box #14a89a 12 77 76 16 6
    box purple 8 12 84 19 8
    line #d3c2f5 3.5 18 19 44 19
    curve yellow 6 M24 85h.1 M76 85h.1
  lamp: |
    circle #ffe86655 50 56 43
    curve black 4.5 M35 24 Q33 4 50 4 Q67 4 65 24
    pen black 3
    path #fff09a M32 33 H68 Q82 58 68 82 H32 Q18 58 32 33Z
    pen none
    path orange M50 41 Q68 64 58 74 Q50 80 42 74 Q33 64 50 41Z
    path white M50 58 Q58 70 50 74 Q42 70 50 58Z
    pen black 3
    path #d9452b M26 35 Q30 18 50 18 Q70 18 74 35Z
    box #d9452b 24 81 52 14 5
    line #ff9c82 3 36 28 43 24
  bone: |
    pen black 3
    path #fff6dc M29 59 L59 29 Q54 12 69 9 Q81 9 80 20 Q92 19 91 32 Q88 46 71 41 L41 71 Q46 88 31 91 Q19 91 20 80 Q8 81 9 68 Q12 54 29 59Z
    curve #e2cb98 3.5 M39 67 L69 37 M78 37 Q85 36 86 31
  key: |
    pen black 3
    path #ffc91e M42 42 H58 V63 H76 V74 H58 V81 H76 V94 H42Z
    path #ffc91e M50 4 A24 23 0 1 1 49.9 4Z M50 17 A10 10 0 1 0 50.1 17Z
    curve #fff3a8 3.5 M33 25 Q35 14 44 11 M47.5 57 V86
  heart: |
    pen black 3
    path #f0334a M50 27 C62 0 96 10 94 39 Q92 64 50 92 Q8 64 6 39 C4 10 38 0 50 27Z
    pen none
    path #c91f3c M89 34 Q93 61 50 89 Q82 58 89 34Z
    curve #ffb9c2 5 M17 37 Q17 24 29 22
  letter: |
    pen black 3
    box #ffb3d9 5 19 90 64 7
    line #d9609f 2.5 10 79 38 52
    line #d9609f 2.5 90 79 62 52
    path #ffd6ea M8 21 H92 L50 60Z
    use heart 32 38 .36
  red-coin: |
    pen black 3
    oval #a51a1a 54 50 36 44
    oval #f0402f 47 50 35 44
    pen #b81f1f 3
    oval none 47 50 27 36
    pen none
    path white M47 41 C53 27 69 33 67 46 Q65 58 47 71 Q29 58 27 46 C25 33 41 27 47 41Z
  blue-coin: |
    pen black 3
    oval #1a3a9e 54 50 36 44
    oval #3478f0 47 50 35 44
    pen #1f4bbd 3
    oval none 47 50 27 36
    pen white 2
    shape white 47 29 53.5 42.1 67.9 44.2 57.5 54.4 59.9 68.8 47 62 34.1 68.8 36.5 54.4 26.1 44.2 40.5 42.1
  green-coin: |
    pen black 3
    oval #1c7029 54 50 36 44
    oval #35b848 47 50 35 44
    pen #218a32 3
    oval none 47 50 27 36
    pen none
    circle white 47 36 10
    circle white 36 52 10
    circle white 58 52 10
    shape white 47 42 54 73 40 73
  cake: |
    pen black 2.6
    oval #dff1ff 50 87 46 9
    path #ffd58a M13 58 H87 V82 Q50 95 13 82Z
    curve #ec4f9c 4 M16 77 Q50 88 84 77
    path pink M13 58 Q13 50 50 50 Q87 50 87 58 V67 Q80 76 73 68 Q65 79 57 70 Q50 79 43 70 Q35 79 27 68 Q20 76 13 67Z
    path #ffd58a M27 36 H73 V56 Q50 63 27 56Z
    path white M27 36 Q27 30 50 30 Q73 30 73 36 V44 Q67 52 61 45 Q50 55 39 45 Q33 52 27 44Z
    pen black 2
    circle red 35 31 5.5
    circle red 65 31 5.5
    box sky 47 17 6 18 1
    path orange M50 2 Q59 15 50 16 Q41 15 50 2Z
  apple: |
    curve black 7.5 M50 30 Q49 16 43 8
    curve brown 3.5 M50 30 Q49 16 43 8
    pen black 3
    path red M50 28 C78 12 97 38 88 65 Q77 100 50 91 Q23 100 12 65 C3 38 22 12 50 28Z
    path green M52 21 Q56 2 79 6 Q74 25 52 21Z
    pen none
    path #bd211c M85 46 Q88 92 55 89 Q80 78 85 46Z
    curve #ffb9b2 5 M21 52 Q20 39 31 35
  shovel: |
    curve black 11 M42 58 L72 28
    curve #b9783a 7 M42 58 L72 28
    curve black 9 M71 29 L66 16 L76 6 L94 24 L84 34Z
    curve red 5 M71 29 L66 16 L76 6 L94 24 L84 34Z
    pen black 3
    path #c3cbdb M31 42 L58 69 Q38 96 7 93 Q4 62 31 42Z
    line #7b8499 4 43 57 26 74
    curve white 3 M28 53 Q18 63 15 76
  egg-in-ice: |
    pen black 3
    path #a8e4ff M7 22 L22 7 H93 V78 L78 94 H7Z
    use egg 11 26 .64
    pen #3f8fc4 2
    box #a8e4ff55 8.5 22 69.5 70.5
    shape #e6f9ff 9 22 23 8.5 91 8.5 78 22
    shape #72c4f0 78 22 91.5 9 91.5 77 78 92
    curve white 3.5 M15 44 L29 29 M15 55 L20 50 M62 85 L72 74
  chest: |
    use part-chest 0 0
    pen black 3
    path #bd7636 M9 52 V40 Q9 17 30 17 H70 Q91 17 91 40 V52Z
    path gold M17 52 V38 Q17 20 26 17 H35 Q28 22 28 38 V52Z
    path gold M83 52 V38 Q83 20 74 17 H65 Q72 22 72 38 V52 Z
    curve black 7 M42 52 V45 Q50 34 58 45 V52
    curve #d3d9e6 3 M42 52 V45 Q50 34 58 45 V52
    box yellow 36 50 28 25 5
    pen none
    circle black 50 59 4
    line black 4 50 60 50 68
  open-chest: |
    pen black 3
    path #bd7636 M12 52 L6 20 Q7 9 22 9 H78 Q93 9 94 20 L88 52Z
    path #58300f M20 50 L16 20 H84 L80 50Z
    pen black 2
    circle yellow 28 51 9
    circle yellow 72 51 9
    circle yellow 41 46 9
    circle yellow 59 46 9
    circle yellow 50 52 9
    use part-chest 0 0
    box yellow 42 53 16 13 3
    use part-spark 32 30 2
    use part-spark 66 28 2.4
  lamp-on-rock: |
    pen #1f66b8 2.4
    oval #4fb4f5 50 83 47 15
    pen black 2.6
    path grey M22 84 Q24 64 40 63 H62 Q76 66 79 84 Q50 93 22 84Z
    curve #c9ced9 3 M30 77 Q32 70 39 69
    curve white 2.4 M9 84 Q13 88 19 88 M80 90 Q87 89 91 84 M40 93 H58
    use lamp 16 2 .68
  girl: |
    curve black 9 M42 80 V88
    curve #b9774a 5 M42 80 V88
    curve black 9 M58 80 V88
    curve #b9774a 5 M58 80 V88
    pen black 2
    path #14a89a M36 86 H47 V97 H28 Q28 91 36 91Z
    path #14a89a M64 86 H53 V97 H72 Q72 91 64 91 Z
    curve black 11 M38 56 L26 67
    curve yellow 7 M38 56 L26 67
    curve black 11 M62 56 Q75 56 79 46
    curve yellow 7 M62 56 Q75 56 79 46
    circle #b9774a 23 70 4.6
    circle #b9774a 81 41 4.6
    use part-coat 0 0
    use part-girl-head 0 0
  someone: |
    use part-adult 0 0
    pen black 2
    path #14a89a M33 44 H67 L66 72 H34Z
    circle #e0ac7c 50 26 18
    path #74401a M32 26 Q30 5 50 5 Q70 5 68 26 Q60 16 50 16 Q40 16 32 26Z
    use part-eyes 0 27
    curve black 2 M44 35 Q50 40 56 35
  man: |
    use part-adult 0 0
    pen black 2
    path #f59a3a M33 44 H67 L66 72 H34Z
    circle #8d5a3a 50 26 18
    path #3d2440 M32 22 Q33 5 50 5 Q67 5 68 22 Q50 11 32 22Z M33 30 Q50 36 67 30 Q66 48 50 48 Q34 48 33 30Z
    use part-eyes 0 25
    curve white 2 M44 38 Q50 42 56 38
  woman: |
    use part-adult 0 0
    pen black 2
    path #b5502a M29 48 Q24 4 50 4 Q76 4 71 48Z
    path #9a5fd0 M36 44 H64 L72 80 H28Z
    oval #f6d0b0 50 28 16 17
    path #b5502a M33 26 Q33 8 50 8 Q67 8 67 26 Q56 22 52 15 Q44 24 33 26Z
    use part-eyes 0 29
    curve black 2 M44 37 Q50 42 56 37
  badger: |
    pen black 2
    oval #4b4a5c 37 93 11 5
    oval #4b4a5c 63 93 11 5
    curve black 13 M32 58 L21 72
    curve #8b8fa3 9 M32 58 L21 72
    curve black 13 M68 58 L79 72
    curve #8b8fa3 9 M68 58 L79 72
    oval #8b8fa3 50 70 24 23
    path #f08a4b M38 56 H62 L69 87 Q50 93 31 87Z
    box #ffc48a 41 71 18 12 3
    circle #4b4a5c 28 26 6
    circle #4b4a5c 72 26 6
    path white M26 37 Q26 17 50 17 Q74 17 74 37 Q70 55 50 58 Q30 55 26 37Z
    pen none
    path #4b4a5c M36 21 H45 L45 47 Q32 46 33 32Z
    path #4b4a5c M64 21 H55 L55 47 Q68 46 67 32 Z
    circle white 40 37 4.4
    circle white 60 37 4.4
    circle black 40.6 37 2.5
    circle black 59.4 37 2.5
    oval black 50 47 4.4 3
    curve black 1.5 M44 52 Q50 56 56 52
    pen black 2
    path sand M35 20 Q36 4 50 4 Q64 4 65 20Z
    line purple 3 37 15 63 15
    oval sand 50 21 32 4.5
  mouse: |
    curve black 6.5 M62 86 Q92 90 84 66
    curve #ffb0b8 2.5 M62 86 Q92 90 84 66
    pen black 2
    oval #ffb0b8 39 94 9 4
    oval #ffb0b8 61 94 9 4
    curve black 10 M38 66 L26 72
    curve #c9a98c 6 M38 66 L26 72
    curve black 10 M62 66 L74 72
    curve #c9a98c 6 M62 66 L74 72
    oval #c9a98c 50 76 18 18
    path purple M34 62 H66 L69 80 Q50 86 31 80Z
    line white 2.4 35 72 65 72
    circle #c9a98c 24 22 17
    circle #c9a98c 76 22 17
    oval #c9a98c 50 43 24 20
    pen none
    circle #ffb0b8 23 21 10.5
    circle #ffb0b8 77 21 10.5
    use part-eyes 0 40
    oval #e0607c 50 48 3.6 2.6
    curve black 1.5 M42 53 Q50 60 58 53
    curve black 1 M34 48 L18 46 M34 52 L19 55
    curve black 1 M66 48 L82 46 M66 52 L81 55
  bee: |
    pen black 2
    oval #d9f4ff 22 48 19 11 35
    oval #d9f4ff 78 48 19 11 -35
    oval #d9f4ff 25 70 14 8 -20
    oval #d9f4ff 75 70 14 8 20
    curve black 7 M43 88 V95 H37
    curve #5a3a2a 3 M43 88 V95 H37
    curve black 7 M57 88 V95 H63
    curve #5a3a2a 3 M57 88 V95 H63
    oval #ffb81e 50 71 21 20
    curve #5a3a2a 5 M33 68 Q50 75 67 68 M37 81 Q50 86 63 81
    curve black 7 M34 59 L23 65
    curve #5a3a2a 3 M34 59 L23 65
    curve black 7 M66 59 L77 65
    curve #5a3a2a 3 M66 59 L77 65
    oval white 50 53 18 6
    curve black 2 M38 22 Q33 9 25 10
    curve black 2 M62 22 Q67 9 75 10
    circle orange 24 10 3.4
    circle orange 76 10 3.4
    oval #ffcf4d 50 35 20 17
    shape #b58cf0 40 20 37 6 45 11 50 3 55 11 63 6 60 20
    use part-eyes 0 34
    pen none
    oval #ff8a6a 36 41 3.4 2.2
    oval #ff8a6a 64 41 3.4 2.2
    curve black 1.7 M44 42 Q50 48 56 42
  caged-bee: |
    path #ffffff44 M12 92 V42 Q12 9 50 9 Q88 9 88 42 V92Z
    use bee 11 16 .78
    curve black 5 M50 9 Q12 9 12 42 V92 M50 9 Q27 12 27 42 V92 M42 68 V92
    curve grey 1 M50 9 Q12 9 12 42 V92 M50 9 Q27 12 27 42 V92 M42 68 V92
    curve black 5 M50 9 Q88 9 88 42 V92 M50 9 Q73 12 73 42 V92 M58 68 V92
    curve grey 1 M50 9 Q88 9 88 42 V92 M50 9 Q73 12 73 42 V92 M58 68 V92
    pen black 2
    box grey 10 65 80 4 2
    box #6c7183 7 90 86 8 3
    oval #6c7183 50 8 9 4
    box gold 69 66 16 14 3
    pen none
    circle black 77 71 2.2
    line black 2 77 72 77 76
  dodo: |
    curve black 7 M42 80 V95 H33
    curve orange 3 M42 80 V95 H33
    curve black 7 M58 80 V95 H67
    curve orange 3 M58 80 V95 H67
    pen black 2
    circle #ffd6ea 13 48 9
    circle #ffd6ea 11 61 8
    curve black 19 M60 56 V28
    curve #a98be0 15 M60 56 V28
    oval #a98be0 45 64 30 22
    path #8566c4 M28 58 Q46 50 55 62 Q48 80 28 58Z
    curve #ec4f9c 3 M58 12 L54 4 M62 11 L63 3
    circle #a98be0 60 25 15
    path #ffc94d M69 21 Q93 14 95 29 Q95 38 88 40 Q85 35 68 35Z
    curve black 1.4 M70 30 Q80 32 88 30
    circle white 60 23 6
    pen none
    circle black 61.5 23 3
    oval pink 57 33 3.4 2
    curve #d3c2f5 3 M67 60 Q68 70 62 76
  walrus: |
    use part-walrus 0 0
    use part-eyes 0 31
    line white 3.4 34 24 45 27
    line white 3.4 66 24 55 27
    pen gold 1.6
    circle none 59 31 5.6
  dizzy-walrus: |
    use part-walrus 5 9 .9
    pen black 1.2
    circle white 42 36 5.4
    circle white 58 36 5.4
    curve black 1.2 M42 36 Q44 35 44 37.5 Q42 40 39.5 37 Q39 33 43 33
    curve black 1.2 M58 36 Q56 35 56 37.5 Q58 40 60.5 37 Q61 33 57 33
    shape yellow 14 19 16.6 24.4 22.6 25.2 18.3 29.4 19.3 35.3 14 32.5 8.7 35.3 9.7 29.4 5.4 25.2 11.4 24.4
    shape yellow 86 19 88.6 24.4 94.6 25.2 90.3 29.4 91.3 35.3 86 32.5 80.7 35.3 81.7 29.4 77.4 25.2 83.4 24.4
    shape yellow 27 3 29.1 7.2 33.7 7.8 30.3 11.1 31.1 15.7 27 13.5 22.9 15.7 23.7 11.1 20.3 7.8 24.9 7.2
    shape yellow 73 3 75.1 7.2 79.7 7.8 76.3 11.1 77.1 15.7 73 13.5 68.9 15.7 69.7 11.1 66.3 7.8 70.9 7.2
  conker: |
    pen black 2.2
    curve black 8 M40 82 V94 H30
    curve brown 4 M40 82 V94 H30
    curve black 8 M60 82 V94 H70
    curve brown 4 M60 82 V94 H70
    curve black 7.5 M22 58 L8 48
    curve brown 3.5 M22 58 L8 48
    curve black 7.5 M78 58 L92 48
    curve brown 3.5 M78 58 L92 48
    shape #a8c93c 50 8 57 19 70 13 72 27 86 28 80 41 90 50 81 59 85 73 71 74 66 87 50 82 34 87 29 74 15 73 19 59 10 50 20 41 14 28 28 27 30 13 43 19
    circle #e8b878 50 51 21
    use part-eyes 0 47
    curve black 2 M42 58 Q52 66 60 56 M54 39 L62 37
    pen none
    oval #e0806a 36 55 3 2
    oval #e0806a 64 55 3 2
  armadillo: |
    pen black 2.2
    shape #c99a8a 14 70 2 88 24 80
    box #e8b8a0 22 76 13 20 5
    box #e8b8a0 52 76 13 20 5
    path #7f92b8 M10 80 Q6 28 42 28 Q72 28 73 80Z
    curve black 1.8 M27 32 Q18 54 24 80 M41 28 Q35 54 39 80 M54 31 Q52 54 54 80
    oval #e8b8a0 66 37 5 12 -12
    oval #e8b8a0 78 37 5 12 14
    path #e8b8a0 M60 58 Q62 42 78 46 Q86 50 96 66 Q86 78 70 74 Q59 70 60 58Z
    pen none
    circle black 95 65 3.4
    oval black 76 57 2.6 3.6
    curve white 1.6 M75.4 55.6h.1
    curve black 1.6 M74 67 Q80 72 86 69
  sock: |
    pen black 2.2
    curve black 10 M36 52 L21 43
    curve #b8f0e4 6 M36 52 L21 43
    curve black 10 M64 52 L79 43
    curve #b8f0e4 6 M64 52 L79 43
    path #b8f0e4 M33 10 H69 V66 Q70 84 52 91 L30 96 Q12 96 14 82 Q16 74 33 69Z
    box #b58cf0 31 5 40 12 3
    path #b58cf0 M24 73 Q34 84 30 96 Q12 96 14 82 Q15 77 24 73Z
    curve #b58cf0 4 M37 62 H66 M40 72 L63 77
    use part-eyes 1 33
    oval #5a3a6a 51 46 4 5
    use part-spark 85 20 2.4
    use part-spark 14 22 2
    use part-spark 84 76 2
  sheep: |
    curve black 1.4 M32 34 L36 76 M68 34 L64 76
    pen black 2
    oval #ff7a59 50 22 30 20
    oval #fff0c0 50 22 17 20
    oval #14a89a 50 22 6 20
    circle white 37 71 9
    circle white 63 71 9
    oval #6c6480 32 58 8 3.6 -20
    oval #6c6480 68 58 8 3.6 20
    oval #d9c4b8 50 62 13 13
    circle white 43 50 5.5
    circle white 57 50 5.5
    circle white 50 48 6
    use part-eyes 12.5 61 .75
    curve black 1.4 M46 68 Q50 72 54 68
    path #c98d4a M27 77 H73 L68 97 H32Z
    curve brown 1.4 M30 84 H70 M32 91 H68 M42 78 V96 M58 78 V96
  dog: |
    use part-dog 0 0
    use part-eyes 0 26
    pen black 1.6
    path #8e1c3c M40 44 Q50 41 60 44 Q58 59 50 59 Q42 59 40 44Z
    oval pink 50 55 5 3
    curve black 2 M16 53 L7 55 M19 60 L12 66
    curve black 2 M84 53 L93 55 M81 60 L88 66
  happy-dog: |
    use part-dog 0 0
    curve black 2.2 M37 28 Q41 22 45 28
    curve black 2.2 M63 28 Q59 22 55 28
    pen black 2
    path white M30 45 H70 Q74 37 80 42 Q82 46 79 48 Q83 54 77 56 Q72 57 70 52 H30 Q28 57 23 56 Q17 54 21 48 Q18 46 20 42 Q26 37 30 45Z
    use heart 79 0 .2
  puffin: |
    pen black 2.2
    oval orange 38 93 11 5
    oval orange 62 93 11 5
    path #3d4260 M29 48 Q11 56 10 74 Q22 72 31 62Z
    path #3d4260 M71 48 Q89 56 90 74 Q78 72 69 62 Z
    oval #3d4260 50 64 26 28
    oval white 50 70 17 20
    circle #3d4260 50 30 22
    oval white 53 33 16 14
    path orange M62 24 Q82 22 88 37 Q78 48 62 44Z
    curve yellow 3 M67 27 V42
    path #ec4f9c M30 19 Q48 -4 69 17Z
    circle white 47 6 4
    pen none
    oval black 53 31 2.6 3.6
    curve white 1.6 M52.4 29.6h.1
    oval pink 49 40 3.4 2
  thistle: |
    curve black 9 M50 96 V60
    curve #5a9a7a 5 M50 96 V60
    pen black 2
    shape #7fbf9a 48 92 30 92 32 85 17 82 23 76 10 64 28 68 30 62 48 82
    shape #7fbf9a 52 92 70 92 68 85 83 82 77 76 90 64 72 68 70 62 52 82
    shape #b05fe0 34 34 20 12 35 18 37 4 46 15 50 2 54 15 63 4 65 18 80 12 66 34
    oval #a8d9a0 50 46 23 20
    use part-eyes 0 44
    line black 2 36 36 45 38
    line black 2 64 36 55 38
    curve black 1.8 M43 56 Q50 52 57 56
    curve black 2 M27 42 L20 39 M28 53 L21 56
    curve black 2 M73 42 L80 39 M72 53 L79 56
  boulder: |
    pen black 2.2
    oval #9a8878 33 91 14 7
    oval #9a8878 67 91 14 7
    oval #9a8878 14 66 10 17 12
    oval #9a8878 86 66 10 17 -12
    path #b8a592 M18 82 Q10 22 48 14 Q90 14 83 82 Q50 96 18 82Z
    path #79b84a M23 34 Q30 12 50 13 Q72 12 78 34 Q68 40 62 31 Q52 40 44 31 Q33 41 23 34Z
    curve black 2.4 M31 48 Q37 54 43 48
    curve black 2.4 M69 48 Q63 54 57 48
    oval #9a8878 50 58 9 7
    oval #5a3a4a 50 75 6 5
    use part-flower 60 8 2.2
  frog: |
    pen black 2.2
    oval #2cb8b0 20 78 13 16 -20
    oval #2cb8b0 80 78 13 16 20
    oval orange 20 93 15 4.5
    oval orange 80 93 15 4.5
    oval #2cb8b0 50 70 27 24
    oval #fff0c0 50 75 17 17
    circle #2cb8b0 31 24 13
    circle #2cb8b0 69 24 13
    oval #2cb8b0 50 42 35 20
    circle white 31 23 8
    circle white 69 23 8
    pen none
    circle black 32 23 4
    circle black 68 23 4
    curve black 2.2 M30 43 Q50 60 70 43
    oval pink 23 43 4 2.6
    oval pink 77 43 4 2.6
  mole: |
    pen black 2.2
    oval #6c6480 50 55 29 40
    oval #9a92b0 50 72 17 17
    path #b9783a M5 96 Q14 76 32 82 Q50 74 68 82 Q86 76 95 96Z
    oval #ffb0b8 29 77 10 7
    oval #ffb0b8 71 77 10 7
    pen gold 2.2
    circle #e8f8ff 39 38 9
    circle #e8f8ff 61 38 9
    use part-eyes 0 38
    pen black 2
    oval #ff8fa8 50 50 7 5
    curve black 1.6 M44 59 Q50 63 56 59
    curve brown 3 M18 90h.1 M50 89h.1 M80 91h.1
  mushroom: |
    pen black 3
    path #fff0d8 M39 50 H61 L68 88 Q50 98 32 88Z
    oval #e8c48c 50 54 40 9
    path #c9702e M7 52 Q18 10 50 9 Q82 10 93 52 Q50 44 7 52Z
    curve #f0ac6c 5 M25 35 Q31 22 44 19
  pepper: |
    curve black 9 M66 24 Q66 10 80 7
    curve green 5 M66 24 Q66 10 80 7
    pen black 3
    path #f0481f M50 27 Q72 14 83 36 Q86 88 8 92 Q54 66 50 27Z
    path green M47 29 Q66 10 85 35 L72 33 L65 39 L59 30Z
    curve #ffb08a 4 M61 46 Q59 59 52 68
    path orange M26 12 Q46 40 34 52 Q22 59 13 48 Q8 38 17 28 L21 35Z
    pen none
    oval yellow 25 45 5 7
  egg: |
    pen black 3
    path #d9c8fa M50 5 C72 5 86 42 85 62 Q83 95 50 95 Q17 95 15 62 C14 42 28 5 50 5Z
    line gold 6 20 60 30 51 40 62 50 51 60 62 70 51 80 60
    curve white 5 M31 36 Q35 22 44 17
    curve #8566c4 4 M60 30h.1 M68 39h.1 M36 77h.1 M52 82h.1 M67 75h.1
  sun: |
    pen black 3
    shape orange 50 3 60 19 78 11 78 31 97 36 84 50 97 64 78 69 78 89 60 81 50 97 40 81 22 89 22 69 3 64 16 50 3 36 22 31 22 11 40 19
    circle yellow 50 50 25
    curve #d96a00 4 M50 50 Q56 46 56 54 Q48 62 42 52 Q40 38 54 38 Q66 42 64 56
  coin: |
    pen black 3
    oval #d98f00 54 50 36 44
    oval #ffd21e 47 50 35 44
    pen #a86a00 2.5
    shape #fff3a8 30 64 26 36 39 46 47 30 55 46 68 36 64 64
  shell: |
    pen black 3
    box #ffb08a 32 74 36 17 5
    path #ffc9b0 M50 86 L8 50 Q3 33 18 30 Q20 13 37 16 Q50 3 63 16 Q80 13 82 30 Q97 33 92 50Z
    curve #e0806a 3 M45 75 L21 35 M48 70 L38 22
    curve #e0806a 3 M55 75 L79 35 M52 70 L62 22
  parcel: |
    pen black 3
    box #14a89a 13 40 74 53 4
    box #2fd0c0 8 29 84 17 4
    box pink 42 29 16 64
    path pink M50 28 Q22 30 24 12 Q38 1 50 28Z
    path pink M50 28 Q78 30 76 12 Q62 1 50 28 Z
  open-parcel: |
    pen black 3
    shape #0c6a62 13 48 24 34 76 34 87 48
    shape #2fd0c0 13 48 3 30 16 20 24 34
    shape #2fd0c0 87 48 97 30 84 20 76 34
    box #14a89a 13 48 74 45 3
    box pink 42 48 16 45
  stump: |
    pen black 3
    path #a3602a M20 24 H80 Q78 72 95 92 Q50 100 5 92 Q22 72 20 24Z
    oval #e8c48c 50 24 30 14
    oval #3d2420 50 25 20 8
    curve #74401a 3 M33 46 Q35 68 28 84 M52 50 V72 M68 46 Q66 68 73 85
  kart: |
    line black 4 62 50 56 32
    line black 5 49 35 63 28
    line black 2.5 14 50 14 12
    pen black 2.6
    shape yellow 14 12 38 19 14 27
    path #d9a05c M8 46 H32 Q42 58 56 46 H78 L95 62 V74 H8Z
    line #14a89a 5 13 61 87 61
    circle #3d4260 26 78 15
    circle #3d4260 74 78 15
    circle white 26 78 7
    circle white 74 78 7
  flag: |
    curve black 8 M24 8 V94
    curve #b9783a 4 M24 8 V94
    pen black 2.6
    path purple M28 12 Q45 5 60 13 Q75 20 92 14 L80 33 L92 50 Q75 56 60 49 Q45 42 28 48Z
    use sun 38 15 .28
  peak: |
    size 160 90
    box #b8dcfa 0 0 160 90
    shape #8fb0dc 0 56 30 22 60 50 126 20 160 54
    shape #7894c9 34 58 78 5 124 58
    shape white 61 25 78 5 96 26 86 22 80 30 72 22
    path #f4faff M0 54 Q80 44 160 54 V90 H0Z
    use part-pine 12 58
    use part-pine 28 56 1.2
    use part-pine 148 58 1.1
    pen #8fb0dc .6
    circle white 122 48 8
    circle white 122 36 5.6
    pen none
    box black 118 26 8 6
    line black 1 116 32 128 32
    shape orange 122 36 129 38 122 38.5
    curve black 1.2 M120 35h.1 M124 35h.1 M122 46h.1 M122 50h.1
    line red 1.8 118 41 126 41
    curve white 1.6 M10 10h.1 M44 14h.1 M56 6h.1 M104 10h.1 M140 8h.1 M150 22h.1 M20 26h.1
  clouds: |
    size 160 90
    box #a8e0ff 0 0 160 90
    curve #ff7a7a 4 M22 66 A58 56 0 0 1 138 66
    curve yellow 4 M26 66 A54 52 0 0 1 134 66
    curve lime 4 M30 66 A50 48 0 0 1 130 66
    curve #b58cf0 4 M34 66 A46 44 0 0 1 126 66
    use sun 14 2 .24
    use part-cloud 56 52
    use part-cloud 76 42
    use part-cloud 96 32
    use part-cloud 116 22
    use part-cloud 136 12
    use part-cloud 14 62 2
    use part-cloud 48 66 2
    use part-cloud 84 66 2
    use part-cloud 120 65 2
    use part-cloud 152 62 2
    box white 0 60 160 30
    curve #dcecfa 1.2 M20 78 Q30 83 40 78 M110 80 Q122 85 134 80
  hill: |
    size 160 90
    use part-day 0 0
    path #5ab85c M6 60 Q50 22 88 27 Q130 28 160 60Z
    pen #6c7183 .6
    path #d0ccd6 M74 29 V8 H79 V11 H84 V8 H90 V11 H95 V8 H100 V29Z
    path brown M83 29 V21 Q87 15 91 21 V29Z
    pen #8a4426 .6
    path #d9825c M44 56 V50 H52 V43 H61 V36 H70 V29 H90 V36 H83 V43 H76 V50 H70 V56Z
    curve #8a4426 .5 M52 50 H70 M61 43 H76 M70 36 H83 M61 50 V56 M65 43 V50 M73 36 V43
    pen none
    box #a0dc6c 0 56 160 34
    use part-bush 24 58
    use part-bush 128 57
    use part-flower 110 40
    use part-flower 122 46
    use part-flower 100 48
    use part-flower 20 76
    use part-flower 142 78
  lava: |
    size 160 90
    box #6e2c44 0 0 160 90
    shape #43283c 30 38 66 14 84 14 122 38
    path orange M66 14 H84 L80 23 L76 18 L70 26Z
    curve #a8909a99 11 M76 8h.1 M86 4h.1 M97 5h.1
    box #ff6a1f 0 36 160 30
    curve yellow 1.2 M10 44 Q20 40 30 44 M60 52 Q72 48 84 52 M100 42 H118
    pen yellow .8
    circle orange 48 43 4
    circle orange 94 47 3
    circle orange 56 33 2
    pen none
    path #54404f M0 58 Q80 64 160 56 V90 H0Z
    shape #3a2c3c 4 62 12 42 26 46 34 62
    shape #3a2c3c 104 51 109 43 117 45 120 51
    use part-warn 134 60 1.3
  throne-room: |
    size 160 90
    box #54466e 0 0 160 90
    curve #43365c .8 M0 14 H160 M0 28 H160 M0 42 H160
    box #ff6a1f 16 8 14 50 5
    box #ff6a1f 130 8 14 50 5
    curve yellow 1 M20 14 V34 M26 26 V50 M134 26 V50 M140 14 V34
    shape #1f8fa8 52 0 64 0 64 26 58 21 52 26
    shape #1f8fa8 96 0 108 0 108 26 102 21 96 26
    curve gold 5 M58 11h.1 M102 11h.1
    use part-torch 41 30
    use part-torch 119 30
    box #7a6c90 0 56 160 34
    shape #1f6f8b 68 56 92 56 110 90 50 90
    pen gold 2
    path #1f8fa8 M69 46 V24 Q80 6 91 24 V46Z
    box #1f6f8b 65 43 30 12 2
  haunted-house: |
    size 160 90
    box #35305c 0 0 160 90
    curve #3f3a6c 4 M20 0 V56 M50 0 V56 M80 0 V56 M110 0 V56 M140 0 V56
    box #54446c 0 56 160 34
    path #7a6490 M0 56 V20 H16 V27 H26 V34 H36 V41 H46 V48 H56 V56Z
    line #a890c0 1.4 12 9 56 38 56 48
    pen gold 1.6
    oval #2a5060 78 22 11 14
    use mole 69 12 .19
    pen #1f1a33 .7
    box #74402c 100 26 38 30 2
    box white 98 41 42 5
    curve black 1.4 M103 41 v3 M107 41 v3 M114 41 v3 M118 41 v3 M122 41 v3 M129 41 v3 M133 41 v3
    box #fff0d8 113 30 12 9
    use part-torch 106 20 .7
    use part-web 0 0 1.2
    use part-web 160 0 1.4 flip
  woods: |
    size 160 90
    box #6a54a0 0 0 160 90
    box #b0709f 0 38 160 20
    circle #fff3c0 82 20 13
    curve #ecdca0 4 M77 16h.1 M87 24h.1
    path #38546a M0 54 Q80 44 160 54 V90 H0Z
    use part-oldtree 26 60
    use part-oldtree 132 60 1 flip
    use part-oldtree 56 52 .6
    line #3d2c4c 2 128 38 98 40
    path #b9885c M100 26 L106 29 L112 26 Q115 40 106 40 Q97 40 100 26Z
    curve white 4.6 M103.4 32h.1 M108.6 32h.1
    curve black 2 M103.4 32h.1 M108.6 32h.1
    shape orange 105 34 107 34 106 37
    use part-spark 50 10 .6
    use part-spark 110 8 .6
    use part-spark 76 46 .5
  town: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    box #f0d8b0 0 55 160 35
    use part-house 22 56 1.1
    use part-house 54 50 .8
    use part-house 108 50 .8
    use part-house 138 56 1.1
    use part-bunting 0 4
    use part-bunting 40 4
    use part-bunting 80 4
    use part-bunting 120 4
    pen #7894c9 .6
    box #dfe6f2 78 36 4 16
    box #dfe6f2 64 50 32 8 3
    oval #6cc8f5 80 50 15 2.4
    curve #2f9de0 1.4 M80 36 Q72 18 68 47 M80 36 Q88 18 92 47 M80 36 V26
  path: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    path #e8c48c M82 45 H90 Q80 56 104 68 L124 90 H44 Q76 72 70 60 Q70 50 82 45Z
    use part-tree 30 48 1.1
    use part-tree 124 44 .8
    use part-fence 12 58
    use part-fence 36 58
    use part-fence 104 56
    use part-bush 62 46 .8
    use part-bush 142 58 1.2
    use part-bush 102 46 .6
    use part-wing 80 24
    use part-wing 94 16 .7
  gate: |
    size 160 90
    box #c9445c 0 0 160 90
    box #f0805c 0 30 160 26
    use part-keep 80 46 .95
    box #8a7068 0 46 160 44
    curve #2b2233 1.2 M48 56 V26 M56 56 V22 M64 56 V20 M72 56 V19 M80 56 V19 M88 56 V19 M96 56 V20 M104 56 V22 M112 56 V26 M44 32 H116 M44 51 H116
    pen #43365c .6
    box #a098a8 0 36 36 21
    box #a098a8 124 36 36 21
    box #b8b0c0 34 20 10 38
    box #b8b0c0 116 20 10 38
    circle #b8b0c0 39 16 4
    circle #b8b0c0 121 16 4
    box brown 22 46 5 18 1
    shape #2fd0c0 128 64 130 58 142 58 144 64
  garden: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    use part-fence 10 46
    use part-fence 34 46
    use part-fence 58 46
    pen #1f5c3c .7
    box #3f9a68 96 24 38 30
    shape brown 92 25 115 10 138 25
    box #2b7a48 102 32 12 22
    box sky 119 31 10 9
    pen none
    box #8a5c3c 18 50 56 8 4
    use part-turnip 26 52
    use part-turnip 39 52
    use part-turnip 52 52
    use part-turnip 65 52
    curve green 1.2 M24 42 V28 M44 42 V24 M64 42 V29
    use part-flower 24 27 2
    use part-flower 44 23 2.4
    use part-flower 64 28 2
    box #7894c9 81 47 10 10 1
    curve #7894c9 1.6 M82 54 L76 46 M91 49 Q97 51 91 55
  field: |
    size 160 90
    use part-day 0 0
    use sun 68 3 .26
    path #d6e06c M0 42 Q80 32 160 44 V90 H0Z
    box #b8dc6c 0 58 160 32
    use part-grass 10 60 1.2
    use part-grass 26 58
    use part-grass 42 56 .8
    use part-grass 74 50 .6
    use part-grass 112 56 .8
    use part-grass 130 59 1.2
    use part-grass 148 60
    use part-wing 50 28 1.6
    use part-wing 110 26 1.8
    use part-wing 92 42
    use part-flower 58 52
    use part-flower 98 54
    use part-flower 20 76
    use part-flower 140 80
  home: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    shape #e8c48c 74 56 86 56 100 90 60 90
    use part-tree 20 54 1.1
    use part-house 80 57 1.55
    use part-bush 146 56
    curve brown 2 M118 58 V46 M44 58 V46
    pen #74401a .6
    box purple 112 39 13 8 3
    line yellow 1.2 123 42 123 35 126 35
    box sand 36 39 16 10 1
    use heart 40 40 .08
  room: |
    size 160 90
    box #ffe9bd 0 0 160 60
    box #d9a566 0 60 160 30
    oval #ec6f9c 80 76 46 8
    pen white 2
    box sky 114 14 30 26
    curve white 2 M129 14 V40 M114 27 H144 M0 59 H160
    use part-shelf 12 22
  library: |
    size 160 90
    use room 0 0
    use part-shelf 44 22
    use part-shelf 76 22
  classroom: |
    size 160 90
    use room 0 0
    pen #c98a4b 2
    box #2f6b4f 52 14 52 30
    curve white 1.2 M60 35 L65 23 L70 35 M62 31 H68 M76 23 V35 Q86 32 76 29 Q84 25 76 23 M97 24 Q85 29 97 35
  park: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    use part-tree 80 44
    use stump 12 26 .32
    use stump 42 30 .2
    use stump 102 30 .2
    use stump 120 22 .36
    curve #43365c 1.4 M69 57 V43 M91 57 V43
    curve #ec6f9c 2.6 M66 44 H94 M66 48 H94 M65 52 H95
    use part-wing 50 20
    use part-wing 112 18
  track: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    shape #8b8fa3 66 44 94 44 156 90 4 90
    curve white 1.2 M80 48 V53 M80 60 V67 M80 76 V86
    curve #e0643c 3 M44 60 V16 M116 60 V16
    box white 44 12 72 12
    path black M44 12h12v12h12V12h12v12h12V12h12v12h12V18H44Z
    curve white .5 M26 30 L43 50 L34 22 M134 30 L117 50 L127 22
    oval pink 25 26 5 6
    oval yellow 34 18 5 6
    oval purple 135 26 5 6
    oval orange 127 18 5 6
    path yellow M96 54 Q97 60 104 60 Q99 63 96 59 Q93 63 88 60 Q95 60 96 54Z
  jungle: |
    size 160 90
    box #1f5c4c 0 0 160 90
    oval #3f8a5c 80 40 56 36
    box #6a8a44 0 56 160 34
    curve #79c95c 1.6 M30 0 Q38 14 30 28 M62 0 Q56 10 64 20 M106 0 Q114 14 104 26 M0 6 Q80 22 160 4
    curve #74405c 3 M36 56 Q44 24 66 38 Q76 54 60 50 Q66 22 92 34 Q106 44 100 56
    path #e8c48c M42 40 l-5 -4 l7 0Z M54 34 l1 -6 l3 6Z M77 31 l2 -6 l3 6Z M94 34 l6 -3 l-2 6Z
    use part-leaf 8 62 1.3
    use part-leaf 24 60
    use part-leaf 152 62 1.4
    use part-leaf 138 58
    use part-warn 118 58 1.3
    use part-flower 32 16 1.4
    use part-flower 108 18 1.4
  orchard: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    use part-apples 28 54 1.1
    use part-apples 132 54 1.1
    use part-apples 80 57 1.45
    curve #e8b878 1.3 M56 58 L65 30 M63 58 L72 30 M58 52 H65 M60 46 H67 M62 40 H69 M64 34 H71
    curve red 4.4 M99 50h.1 M103 49h.1 M107 50h.1
    pen brown .6
    shape #d9a05c 95 51 111 51 109 59 97 59
    curve brown 1 M96 51 Q103 36 110 51
  hive: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    pen #b9781a .7
    box #ffe08a 42 28 14 24 3
    box #ffe08a 104 28 14 24 3
    path #b58cf0 M40 29 Q38 20 49 13 Q60 20 58 29Z M102 29 Q100 20 111 13 Q122 20 120 29Z
    box #ffc94d 56 40 48 12 6
    box #ffc94d 58 29 44 11 5
    box #ffc94d 63 19 34 10 5
    box #ffc94d 70 10 20 9 5
    shape #7fe0e0 80 20 86 23 86 30 80 33 74 30 74 23
    path brown M74 52 V44 Q80 35 86 44 V52Z
    pen none
    box #6cc8f5 0 52 160 8
    shape #d9a05c 73 52 87 52 92 62 68 62
    use part-bush 26 52
    use part-bush 134 52
    curve #f0508c 3 M20 47h.1 M27 43h.1 M32 48h.1 M128 47h.1 M135 43h.1 M140 48h.1
  picnic: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    use part-tree 36 57 1.5
    shape white 62 48 108 48 118 62 52 62
    curve #f0607c99 3 M60 52 H110 M56 59 H114 M68 49 L63 61 M80 49 L78 61 M91 49 L93 61 M102 49 L107 61
    oval #14a89a 85 47 6 5
    curve #14a89a 1.6 M80 48 L75 43 M90 44 Q97 46 90 50 M85 42 V41
    shape purple 112 5 121 14 112 27 103 14
    curve white .6 M112 5 V27 Q124 32 120 42 M103 14 H121
  desert: |
    size 160 90
    box #ffd9a0 0 0 160 90
    circle #fff6d0 34 16 9
    shape #e8b05c 46 52 84 10 122 52
    shape #c98d4a 84 10 122 52 96 52
    curve #c98d4a .6 M73 23 H88 M64 33 H91 M55 43 H94
    path sand M0 50 Q40 44 80 52 Q120 46 160 50 V90 H0Z
    curve #3f9a68 5 M134 58 V28
    curve #3f9a68 3.6 M126 35 V44 H134 M142 32 V40 H134
    use part-flower 134 26 1.2
    curve #c9442c 2.4 M28 53 L42 60 M42 53 L28 60
  nest: |
    size 160 90
    use part-day 0 0
    box #3fc0d9 0 38 160 52
    path #ffe9b8 M0 54 Q80 34 160 54 V90 H0Z
    use part-palm 26 56 1.2
    use part-palm 136 56 1.2 flip
    path #b9783a M54 40 Q56 59 80 59 Q104 59 106 40Z
    oval #d9a05c 80 40 27 7
    oval #74401a 80 40 20 4
    curve sand .8 M56 46 L74 53 M68 49 L92 52 M86 55 L104 45 M51 38 L60 43
    oval green 42 56 6 5
    oval green 118 56 6 5
    curve lime .9 M40 52 V60 M44 52 V60 M116 52 V60 M120 52 V60
  grove: |
    size 160 90
    box #a8dcc0 0 0 160 90
    curve #8cc8ac 8 M12 0 V56 M56 0 V56 M108 0 V56 M150 0 V56
    path #5aa868 M0 52 Q80 44 160 54 V90 H0Z
    use part-fungus 78 55 1.9
    use part-fungus 30 56 1.3
    use part-fungus 132 56 1.45
    use part-bush 12 60 .7
    use part-bush 96 57 .5
    curve white 1.4 M50 58 V54 M58 60 V56
    path red M46 54 Q50 46 54 54Z M54 56 Q58 49 62 56Z
    curve sand 2.6 M106 59 H118 V54
    circle purple 111 55 4
    curve pink .7 M111 55 Q114 56 111 58 Q107 55 111 52.5
    curve black .9 M118.4 54h.1
  pond: |
    size 160 90
    use part-day 0 0
    use part-tree 48 38 .7
    use part-tree 112 38 .6
    box #8cd46c 0 36 160 54
    oval #4fb4f5 80 54 66 16
    use part-pad 56 48
    use part-pad 80 56 1.2
    use part-pad 90 45 .8
    use part-reeds 20 56 1.3
    use part-reeds 32 48
    use part-reeds 144 54 1.2
    curve brown 2 M106 50 V59 M126 50 V60
    shape #d9a05c 108 47 142 47 142 54 102 54
    curve brown .5 M115 47 L111 54 M123 47 L120 54 M131 47 L129 54
  beach: |
    size 160 90
    use part-day 0 0
    box #2fa8e0 0 30 160 30
    path white M0 48 Q20 43 40 48 T80 48 T120 48 T160 48 V60 H0Z
    path #ffe9b8 M0 51 Q20 46 40 51 T80 51 T120 51 T160 51 V90 H0Z
    line brown 1.4 40 58 40 20
    path #ff7a59 M18 30 Q40 2 62 30Z
    path white M32 30 Q40 2 48 30Z
    pen #b9883a .6
    path #f0c878 M78 58 V40 H81 V42 H84 V40 H87 V47 H90 V36 L94 30 L98 36 V47 H101 V40 H104 V42 H107 V40 H110 V58Z
    path #b9883a M91 58 Q94 46 97 58Z
    pen none
    oval red 130 57 5 3.4
    curve red 1 M126 56 L123 52 M134 56 L137 52 M126 59 L123 61 M134 59 L137 61
    curve red 3 M123 51h.1 M137 51h.1
    curve white 2.4 M128 54h.1 M132 54h.1
    curve black 1 M128 54h.1 M132 54h.1
  cave: |
    size 160 90
    box #2c2a52 0 0 160 90
    oval #454580 80 46 66 38
    shape #2c2a52 30 0 42 26 50 8 60 18 70 4 100 4 112 24 124 0
    box #5a5a8c 0 56 160 34
    use part-crystal 26 58 1.3
    use part-crystal 76 56 1.5
    use part-crystal 144 58
    use part-bat 58 26
    use part-bat 102 30 .8
    use part-warn 116 58 1.1
    curve #2c2a52 .9 M44 62 L56 67 L52 73 L66 80 M56 67 L70 65 M108 66 L118 73 L132 72
  journey: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    path #8a7898 M100 48 Q128 28 158 48Z
    use part-keep 128 40 .7
    path #e8c48c M124 46 H131 Q120 70 84 90 H36 Q110 68 124 46Z
    use part-tree 14 58
    oval #00000022 62 80 18 3
    use part-leap 30 8 .66
    use part-wing 104 24
  party: |
    size 160 90
    box #43368a 0 0 160 90
    use part-burst 30 20
    use part-burst 80 22 1.3
    use part-burst 130 20
    use part-bunting 0 0
    use part-bunting 40 0
    use part-bunting 80 0
    use part-bunting 120 0
    box #5aa868 0 62 160 28
    use badger 8 38 .34
    use dodo 94 32 .34
    use bee 56 32 .34
    use part-sorry-walrus 112 42 .42
    use girl 30 44 .42
    use mouse 90 60 .27
    use cake 67 62 .26
  fireworks: |
    size 160 90
    box #43368a 0 0 160 90
    use part-burst 26 36 1.2
    use part-burst 80 34 1.8
    use part-burst 134 36 1.2
    use part-burst 52 56 .6
    use part-burst 108 56 .6
    use part-bunting 0 0
    use part-bunting 40 0
    use part-bunting 80 0
    use part-bunting 120 0
    path #5aa868 M0 74 Q80 62 160 74 V90 H0Z
  smiley: |
    pen black 3
    circle yellow 50 54 40
    pen none
    use part-eyes -15 46 1.3
    curve black 3 M34 64 Q50 80 66 64
  part-chest: |
    pen black 3
    box #a3602a 9 52 82 40 4
    line #74401a 2 12 72 88 72
    box gold 17 52 11 40
    box gold 72 52 11 40
  part-spark: |
    path #fffbd0 M0 -3 Q.4 -.4 3 0 Q.4 .4 0 3 Q-.4 .4 -3 0 Q-.4 -.4 0 -3Z
  part-eyes: |
    oval black 42 0 2.6 3.6
    oval black 58 0 2.6 3.6
    curve white 1.8 M41.3 -1.4h.1 M57.3 -1.4h.1
  part-girl-head: |
    pen black 2
    circle #3d2440 26 19 10
    circle #3d2440 74 19 10
    circle #3d2440 50 26 22
    circle #b9774a 30 35 4
    circle #b9774a 70 35 4
    oval #b9774a 50 34 19 17
    path #3d2440 M30 31 Q29 10 50 10 Q71 10 70 31 Q58 28 52 20 Q44 29 30 31Z
    line #2fd0c0 3 29 17 35 11
    line #2fd0c0 3 71 17 65 11
    use part-eyes 0 34
    pen none
    oval #e0806a 36 40 3.4 2.2
    oval #e0806a 64 40 3.4 2.2
    path #6e1c2c M43 41 H57 Q55 48 50 48 Q45 48 43 41Z
    line white 1.6 45 42 55 42
  part-adult: |
    curve black 11 M43 70 V92 H36 M57 70 V92 H64 M36 49 L25 68 M64 49 L75 68
    curve #4b4a7c 7 M43 70 V92 H36 M57 70 V92 H64
    curve #f4ead8 7 M36 49 L25 68 M64 49 L75 68
  part-shelf: |
    pen #74401a 1
    box #c98a4b 0 0 30 40 1
    curve #ef5a48 3 M5 5 V11 M21 17 V24 M9 30 V36
    curve #5aa9f0 3 M13 4 V11 M5 18 V24 M25 29 V36
    curve yellow 3 M9 6 V11 M25 5 V11 M17 17 V24 M13 29 V36
    curve #74401a 1.5 M0 13 H30 M0 26 H30
  part-coat: |
    pen black 2
    path yellow M38 50 H62 L71 80 Q50 86 29 80Z
    line gold 2 50 56 50 81
    line brown 3 39 53 63 72
    box #b9783a 58 68 15 12 3
    path #14a89a M36 48 Q50 54 64 48 V54 Q50 60 36 54Z
    curve #fff6b0 2.4 M38 66 L35 76
  part-leap: |
    curve black 9 M42 80 L26 86
    curve #b9774a 5 M42 80 L26 86
    curve black 9 M58 79 L76 83
    curve #b9774a 5 M58 79 L76 83
    curve black 12 M26 86 L20 87 L19 94
    curve #14a89a 8 M26 86 L20 87 L19 94
    curve black 12 M74 83 L81 85 L86 79
    curve #14a89a 8 M74 83 L81 85 L86 79
    curve black 11 M38 56 L21 48
    curve yellow 7 M38 56 L21 48
    curve black 11 M62 56 L79 48
    curve yellow 7 M62 56 L79 48
    pen black 2
    circle #b9774a 17 45 4.6
    circle #b9774a 83 45 4.6
    use part-coat 0 0
    use part-girl-head 0 0
  part-walrus: |
    pen black 2
    path #1f6f8b M28 40 L7 90 H93 L72 40Z
    oval #7d5a6e 28 92 17 6
    oval #7d5a6e 72 92 17 6
    oval #a37a8e 50 64 32 29
    oval #d9b8c0 50 74 20 17
    path #7d5a6e M24 54 Q7 66 12 78 Q27 76 31 63Z
    path #7d5a6e M76 54 Q93 66 88 78 Q73 76 69 63 Z
    oval #a37a8e 50 36 25 21
    path #fffbe8 M37 47 Q35 62 41 71 L45 48Z
    path #fffbe8 M63 47 Q65 62 59 71 L55 48 Z
    oval #ecd6d0 40 45 11.5 8
    oval #ecd6d0 60 45 11.5 8
    oval black 50 38 5 3
    curve #7d5a6e 1.6 M34 44h.1 M39 47h.1 M40 42h.1
    curve #7d5a6e 1.6 M66 44h.1 M61 47h.1 M60 42h.1
    box #34304f 38 3 24 15 2
    line orange 3 40 14 60 14
    box #34304f 30 16 40 4 2
  part-sorry-walrus: |
    use part-walrus 0 0
    use part-eyes 0 31
    line white 3 35 27 44 23
    line white 3 65 27 56 23
    oval #ff7a8a 31 36 4 2.4
    oval #ff7a8a 69 36 4 2.4
    pen black 1.6
    oval white 20 72 17 3.4
    shape #ffd58a 8 70 8 58 32 61 32 70
    shape pink 8 58 19 52 32 61
    circle red 18 53 3
  part-dog: |
    curve black 9 M72 80 Q90 76 88 60
    curve #e0a05c 5 M72 80 Q90 76 88 60
    pen black 2
    oval #e0a05c 50 73 25 21
    oval #fff0d8 50 75 11 15
    oval #fff0d8 35 92 11 6
    oval #fff0d8 65 92 11 6
    oval #14a89a 50 57 22 7
    circle gold 50 66 4
    oval #e0a05c 50 34 27 24
    path brown M32 13 Q10 10 11 42 Q26 44 32 13Z
    path brown M68 13 Q90 10 89 42 Q74 44 68 13 Z
    oval #fff0d8 50 44 17 13
    oval black 50 36 5.5 3.6
  part-cloud: |
    path white M-13 4 Q-18 -2 -9 -3 Q-7 -11 1 -7 Q8 -9 9 -3 Q18 -2 13 4Z
  part-flower: |
    curve white 2.4 M0 -1.6h.1 M1.6 -.4h.1 M1 1.4h.1 M-1 1.4h.1 M-1.6 -.4h.1
    circle gold 0 0 1
  part-bush: |
    pen #2b7a48 .6
    path #4fb85c M-11 0 Q-15 -7 -7 -8 Q-4 -16 3 -11 Q10 -13 10 -6 Q15 -4 11 0Z
    curve lime 1 M-5 -8 Q-3 -11 0 -10
  part-tree: |
    box brown -2.5 -16 5 16 1
    pen #2b7a48 .6
    path #4fb85c M-10 -13 Q-20 -19 -12 -27 Q-11 -38 0 -36 Q11 -38 12 -27 Q20 -19 10 -13 Q0 -9 -10 -13Z
    curve lime 1.2 M-9 -27 Q-8 -33 -2 -33
  part-apples: |
    use part-tree 0 0
    curve red 3.6 M-8 -19h.1 M-2 -27h.1 M7 -29h.1 M9 -19h.1 M1 -17h.1
  part-pine: |
    box brown -1.5 -5 3 5
    shape #2b7a68 -10 -4 -4 -14 -7 -14 0 -28 7 -14 4 -14 10 -4
    shape white -4 -20 0 -28 4 -20 0 -18
  part-warn: |
    box brown -1 -10 2 10
    pen black .8
    shape yellow -8 -9 0 -23 8 -9
    curve black 1.6 M0 -18 V-14 M0 -11.3 h.1
  part-day: |
    box sky 0 0 160 90
    box #ffffff30 0 30 160 30
    use part-cloud 24 13
    use part-cloud 132 11 .8
  part-lawn: |
    path #79c95c M0 46 Q40 34 80 46 Q120 36 160 44 V90 H0Z
    path #a0dc6c M0 57 Q80 50 160 57 V90 H0Z
    use part-flower 10 68
    use part-flower 148 78
    use part-flower 136 64 .8
    use part-flower 24 84
  part-fence: |
    curve #fff0d8 1.8 M0 -7 H24 M0 -3 H24 M2 0 V-10 M9 0 V-10 M16 0 V-10 M23 0 V-10
  part-house: |
    pen #74401a .7
    box #fff0d8 -13 -18 26 18
    box #c9702e 6 -32 4 10
    path #e0643c M-17 -17 Q-6 -24 0 -34 Q6 -24 17 -17Z
    path #14a89a M-3.5 0 V-8 Q0 -14 3.5 -8 V0Z
    circle yellow -8 -10 2.6
    circle yellow 8 -10 2.6
    circle sky 0 -22 2.4
  part-fungus: |
    path #fff0d8 M-2 -16 H2 L3.5 0 H-3.5Z
    path #e08a3c M-14 -14 Q-8 -27 0 -27 Q8 -27 14 -14 Q0 -11 -14 -14Z
    curve #ffc48a 1.2 M-8 -18 Q-6 -23 -2 -24
  part-keep: |
    shape #43365c -22 0 -22 -28 -18 -28 -18 -25 -14 -25 -14 -28 -10 -28 -10 -16 -7 -16 -7 -30 0 -43 7 -30 7 -16 10 -16 10 -28 14 -28 14 -25 18 -25 18 -28 22 -28 22 0
    curve yellow 2.4 M0 -27 V-24 M-16 -19 V-16 M16 -19 V-16
    path orange M-4 0 V-7 Q0 -13 4 -7 V0Z
  part-palm: |
    curve #b9783a 3.4 M0 0 Q-3 -16 2 -30
    path #2fa058 M2 -30 Q-10 -38 -17 -24 Q-8 -29 2 -30 Q-3 -44 -12 -39 L2 -30 Q7 -44 16 -38 L2 -30 Q16 -35 20 -21Z
    curve brown 3.4 M0 -28h.1 M4 -27h.1
  part-crystal: |
    circle #7ff0ff22 0 -9 15
    shape #b58cf0 -3 0 -11 -9 -10 -15 -4 -12 2 0
    shape pink 2 0 5 -12 11 -14 11 -8 6 0
    shape #7ff0ff -3 0 -4 -17 0 -23 4 -17 3 0
    line white .8 0 -19 0 -5
  part-bat: |
    path #1f1a33 M0 -2 L2 -4 L2.5 -1 Q6 -5 11 0 Q7 0 6 3 Q3 1 0 5 Q-3 1 -6 3 Q-7 0 -11 0 Q-6 -5 -2.5 -1 L-2 -4Z
    curve yellow 1.1 M-1 0h.1 M1 0h.1
  part-wing: |
    oval pink -2 0 2 3 -25
    oval orange 2 0 2 3 25
    line black .8 0 -2 0 3
  part-torch: |
    circle #ffb83c33 0 -4 8
    shape #2b2233 -2.4 0 2.4 0 0 9
    path orange M0 -10 Q7 0 0 0 Q-7 0 0 -10Z
    oval yellow 0 -2.4 1.3 2
  part-web: |
    curve #ffffff88 .5 M0 0 L26 6 M0 0 L20 18 M0 0 L7 25 M11 0 Q8 2 10 2.5 Q6 5 8 7 Q4 6 3 10 M21 0 Q17 3 20 4.6 Q14 8 15 13.5 Q8 12 5.5 19
  part-leaf: |
    path #2fa058 M0 0 Q-15 -16 0 -34 Q15 -16 0 0Z
    curve #8fe08a .7 M0 0 V-28 M-5 -16 L0 -10 L5 -16 M-4 -23 L0 -18 L4 -23
  part-bunting: |
    curve white .5 M0 0 Q20 8 40 0
    shape pink 3 1 9 3 5 8
    shape yellow 12 3.4 18 4 15 10
    shape #14a89a 22 4 28 3.4 25 10
    shape orange 31 3 37 1 35 8
  part-burst: |
    curve yellow 1 M0 -4 V-10 M0 4 V10 M4 0 H10 M-4 0 H-10
    curve pink 1 M3 3 L7 7 M-3 3 L-7 7 M3 -3 L7 -7 M-3 -3 L-7 -7
    use part-spark 0 0
  part-pad: |
    path #4fb85c M0 0 L7 -1.5 A8 3 0 1 0 7 1.5Z
    path pink M-2 0 L-5 -4 L-3 -3 L-2 -6 L-1 -3 L1 -4Z
  part-oldtree: |
    path #3d2c4c M-11 0 Q-5 -16 -8 -32 L-20 -46 L-5 -39 L0 -56 L5 -39 L20 -48 L8 -31 Q5 -16 11 0Z
    curve yellow 2.6 M-3 -26h.1 M3 -26h.1
    curve yellow .9 M-3 -20 Q0 -17 3 -20
  part-turnip: |
    curve green 1.6 M0 -4 L-3 -10 M0 -4 V-11 M0 -4 L3 -10
    oval white 0 -1 3.6 3.4
    oval #b05fe0 0 -3 3 1.6
  part-grass: |
    path #5aa83c M-6 0 L-9 -16 L-3 -5 L-1 -22 L2 -5 L8 -18 L6 0Z
  part-reeds: |
    curve #2b7a48 1 M0 0 V-22 M3 0 L6 -18 M-3 0 L-6 -16
    curve brown 2.6 M0 -22 V-16 M6 -18 L5 -13 M-6 -16 L-5 -11
  kitchen: |
    size 160 90
    box #c9f0df 0 0 160 60
    box #fff0d8 0 60 160 30
    curve #f0c3a0 .8 M0 68H160M0 78H160M25 60L5 90M52 60L42 90M80 60V90M108 60L118 90M135 60L155 90
    use part-window 62 11
    pen black 1
    box white 6 24 24 38 3
    box #14a89a 34 45 122 17
    box sand 33 42 124 4 1
    box red 100 42 26 20 1
    box yellow 104 50 18 9 2
    path #d3d9e6 M105 33h16v9h-16ZM100 21l8-8V-1h10V13l8 8ZM62 42h24v7H62Z
    box pink 18 42 7 8
    curve black 1 M6 37H30M10 29v4M10 41v7M47 46V62M60 46V62M88 46V62M141 46V62M43 51v3M137 51v3M145 51v3M102 35h3M121 35h3M105 46h.1M113 46h.1M121 46h.1M141 27v5
    curve grey 2 M78 41V37q-3-5-6 0
    curve white 1.5 M110 30q-2-3 1-5M116 30q-2-3 1-5
    use cake 39 28 .15
    use part-jars 130 22
    circle orange 141 35 4
  bedroom: |
    size 160 90
    box #cfc0f5 0 0 160 60
    use part-floor 0 0
    oval #14a89a 80 77 44 8
    use cupboard 0 21 .43
    pen black 1
    box #2c3585 62 12 28 26
    path yellow M78 17a7 7 0 1 0 5 11q-9-1-5-11
    path pink M57 10H68q0 14-6 19l1 12H57ZM95 10H84q0 14 6 19l-1 12h6Z
    path #c98a4b M151 64V35q3-5 6 0V64ZM94 64V46q2-5 5 0V64ZM72 48H88V62H72Z
    box white 99 47 52 10
    oval white 143 44 8 4 -15
    path #3478f0 M99 45q20-5 36-1V60H99Z
    path yellow M77 39h6l3 6H74Z
    curve black 1 M80 45v3M72 54H88M80 58h.1
    use part-spark 107 51
    use part-spark 118 54
    use part-spark 128 49
    box white 114 15 20 18
    use kart 116 16 .16
    circle red 50 59 5
  attic: |
    size 160 90
    box #7d4f35 0 0 160 60
    shape #e8bd82 0 56 66 0 94 0 160 56 160 60 0 60
    curve #d2a066 .7 M42 22h76M28 34H132M14 46H146
    use part-floor 0 0
    curve #573520 5 M0 55L68-2M160 55L92-2M56 9h48
    pen black 1
    circle brown 80 28 12
    circle sky 80 28 9
    curve brown 1.5 M71 28H89M80 20V36
    path #dba55e M112 46h22v17H112ZM116 34h15v12H116ZM134 51h18v13H134Z
    curve sand 3 M123 48v4M123 36v3M143 53v3
    oval #c9f0ff 50 43 7 12
    curve brown 2 M42 43V62M58 43V62M42 57H58
    pen none
    shape #fff6b044 72 35 89 33 116 78 72 78
    use chest 2 43 .24
    use part-web 104 12 .8
    use sack 24 44 .2
    use lamp 98 49 .14
  cellar: |
    size 160 90
    box #66668c 0 0 160 60
    use part-stones 0 0
    box #8886a3 0 60 160 30
    pen black 1
    path #3b3558 M60 60V34a21 21 0 0 1 42 0V60Z
    path #aaa8c2 M60 60V54h8V47h8V40h8V33h8V26h9q5 4 5 9V60Z
    use part-barrel 8 43
    use part-barrel 27 43
    use part-barrel 17 23
    use part-jars 122 24
    use part-jars 122 40
    use sack 112 44 .22
    use part-barrel 138 45
    use lamp 103 15 .15
    curve black 1 M110.5 0V16
    use part-web 160 0 1 flip
  hallway: |
    size 160 90
    box #ffe0a8 0 0 160 90
    shape #f5c384 0 0 58 14 58 56 0 74
    shape #f5c384 160 0 102 14 102 56 160 74
    shape #fff6e0 0 0 58 14 102 14 160 0
    pen black 1
    shape #c98a4b -2 75 58 56 102 56 162 75 162 92 -2 92
    shape #d9455f 71 56 89 56 118 92 42 92
    curve gold 1 M73 58L49 90M87 58L111 90
    path #14a89a M12 70V26l19 2V64ZM148 70V26l-19 2V64Z
    path sky M39 28l12 1V41L39 43ZM121 28l-12 1V41l12 2Z
    path green M39 43l5-9 7 7ZM121 43l-5-9-7 7Z
    curve gold 2.5 M27 48h.1M133 48h.1M48 32h.1M112 32h.1
    use wooden-door 62 22 .35
    path yellow M73 15q7-12 14 0ZM80 0V9
    use part-leaf 111 55 .35
    path red M107 54h8l-1 8h-6Z
  staircase: |
    size 160 90
    box #bfe6f5 0 0 160 62
    use part-floor 0 0
    pen black 1
    path #fff0d8 M48 64V57H62V50H76V43H90V36h14V29h14V22h14V15h30V64Z
    curve red 2.5 M49 57H62M63 50H76M77 43H90M91 36h13M105 29h13M119 22h13M133 15h27
    curve white 2 M68 48V33M82 41V26M96 34V19M110 27V12M124 20V5M138 13V0
    curve brown 3 M53 56V37M53 40L139-3
    circle gold 53 35 3
    use wooden-door 126 35 .3
    oval #d9455f 52 75 30 6
    box gold 106 35 15 13
    box sky 108 37 11 9
    use part-house 113.5 45.5 .2
    use part-leaf 36 55 .5
    path orange M31 54H41l-2 9H33Z
    path #14a89a M90 53h4v7h3v3H90ZM100 53h4v7h3v3h-7Z
    box #a9672f 15 36 12 27
    box #a9672f 13 23 16 15 5
    circle white 21 31 5
    curve black 1 M21 28v3h3M21 41V52
    circle gold 21 53 3
  bathroom: |
    size 160 90
    box #c8f1f7 0 0 160 60
    curve white .7 M0 24H160M0 36H160M0 48H160M20 0V60M44 0V60M68 0V60M92 0V60M116 0V60M140 0V60
    box #6fb4e3 0 60 160 30
    oval pink 96 75 30 6
    curve grey 2.5 M135 44V18q-6-10-14 0M23 43V39h4M44 30H62
    curve #3478f0 1 M117 25l-4 8M121 26v8M125 25l3 8
    pen black 1
    path gold M115 22q6-10 12 0ZM78 58l-3 7h7l3-7M130 58l3 7h-7l-3-7
    path white M76 45q-1-8 7-6q5-7 11 0q7-3 8 6M20 50h8l2 13H18ZM11 43H37q-1 9-13 9T11 43
    path yellow M106 40h7a4 4 0 1 1 6-1q2 7-7 6q-5 0-6-5
    curve orange 2 M120 36h3
    curve black 1.2 M117 35h.1
    path white M70 46h68q0 15-14 15H84Q70 61 70 46
    box white 67 44 74 4 2
    oval sky 24 28 8 8
    box orange 47 29 12 17 1
    pen #3478f0 .5
    circle white 84 28 3
    circle white 95 21 2
  shop: |
    size 160 90
    box #fff0c8 0 0 160 60
    use part-floor 0 0
    box red 0 0 160 10
    curve red 16 M8 0V9M40 0V9M72 0V9M104 0V9M136 0V9
    curve white 16 M24 0V9M56 0V9M88 0V9M120 0V9M152 0V9
    use part-jars 8 33
    use part-jars 8 47
    use part-jars 124 33
    use part-jars 124 47
    use apple 36 47 .11
    use apple 44 47 .11
    use cake 57 27 .18
    use sack 136 48 .2
    pen black 1
    box #14a89a 58 46 60 18
    box sand 55 43 66 4 1
    path red M94 43l3-10h15V43Z
    box white 101 27 9 6 1
    curve white 1.5 M100 37h.1M104 37h.1M108 37h.1M100 40h8
    box #c98a4b 36 55 19 9
    use coin 81 49 .13
    use parcel 77 30 .14
  tool-shed: |
    size 160 90
    box #8fbf9a 0 0 160 60
    curve #6ea27c 1 M16 0V60M36 0V60M56 0V60M76 0V60M96 0V60M116 0V60M136 0V60
    use part-floor 0 0
    use part-window 126 14
    pen black 1
    box sand 56 12 62 26 1
    path red M61 16h9v6H61ZM64 37h22v8H64Z
    path #d3d9e6 M70 16l22 3v3l-3 2-2-2-3 2-2-2-3 2-2-2-3 2-2-2H70ZM96 16h11v5H96Z
    curve brown 2.5 M101 23V34M14 28V61M60 49V63M114 49V63M60 57h54
    curve blue 2 M111 34V24m-2-5v3q2 3 5 0V19M64 31H78
    box #c98a4b 54 45 66 4
    curve black 1.5 M7 23v5H21V23M12 23v5M16 23v5M71 37V35h8v2
    use shovel 19 33 .33
    path orange M95 38h10l-2 7H97Z
    curve blue 2 M146 53q9 2 0 8M135 59l-8-8
    box #3478f0 134 50 13 14 2
  laboratory: |
    size 160 90
    box #d8f0f0 0 0 160 60
    box #8fa8cc 0 60 160 30
    use part-jars 8 36
    pen black 1
    box #2f6b52 58 11 42 18 1
    curve white .7 M62 20a8 3 0 1 0 0-.1M70 13a3 7 0 1 0 .1 0M84 17h11M84 22h7
    box purple 10 48 104 15
    box white 7 45 110 4 1
    curve grey 1.5 M53 32q8-4 12 3t7 0t7 0t9-2
    path white M50 31h6v5l6 9H44l6-9ZM85 31h5v3a6 6 0 1 1-5 0Z
    path lime M47 40H59l3 5H44Z
    path pink M82 39H93q0 6-5 6t-6-6
    curve black 1 M36 49V63M62 49V63M88 49V63
    path orange M99 32h4V42q-2 4-4 0Z
    path sky M106 32h4V42q-2 4-4 0Z
    curve brown 1.5 M97 45V37h15v8
    curve green 2 M52 27h.1M55 23h.1M51 19h.1
    box #b8c0d0 124 24 30 39 3
    box black 128 28 22 13 2
    curve lime 1 M130 35h4l2-4 4 8 3-5h5
    circle white 133 49 4
    curve red 3 M143 47h.1M149 47h.1M130 58h18
    curve black 1 M133 49l2-2M139 24V17
    circle yellow 139 14 4
  ship-cabin: |
    size 160 90
    box #b9783a 0 0 160 60
    curve brown .7 M0 12H160M0 24H160M0 36H160M0 48H160
    use part-floor 0 0
    curve #6b4020 5 M8 60Q0 30 10 0M152 60q8-30-2-60M0 5Q80-2 160 5
    use part-porthole 72 26
    use part-porthole 104 26
    use lamp 44 20 .13
    curve black 1 M50 4V21
    curve #573520 2 M135 17V43M122 30h26M126 21l18 18M144 21L126 39M70 50V63M106 50V63
    pen #573520 2.5
    circle none 135 30 9
    pen black 1
    circle gold 135 30 2.5
    path #fff0d8 M6 29Q30 50 56 32Q32 64 6 29
    curve red 1.5 M15 39Q31 51 47 40
    box brown 65 48 46 4 1
    shape sand 76 43 98 43 101 55 73 55
    curve red 1 M78 51q5-7 11-2M92 46l4 4m0-4l-4 4
    use chest 122 44 .23
    use part-barrel 8 47 .9
  spaceship: |
    size 160 90
    box #c5cdea 0 0 160 60
    box #7683b5 0 60 160 30
    curve #9fe8f5 1 M50 60L25 90M110 60l25 30M0 72H160
    pen black 1
    box #1d1b4d 36 8 88 36 15
    circle orange 98 25 9
    curve sand 1.5 M89 24q-17 10 9 5t9-8
    circle sky 58 30 4
    use part-spark 74 18
    use part-spark 114 34 .7
    use part-spark 48 21 .7
    path #eef1fb M42 44h76l8 13v6H34V57Z
    box #14a89a 69 47 22 9 2
    curve lime 1 M72 52h4l2-3 4 5 2-3h4
    curve red 3.5 M47 50h.1M59 55h.1M108 41h.1
    curve gold 3.5 M53 50h.1M44 55h8M99 54h.1
    curve blue 2 M60 50h3M105 53l3-9M113 54h4
    path gold M5 60V32q11-12 22 0V60Z
    circle sky 16 36 5
    box black 132 24 22 28 3
    curve lime 3 M137 46V36M149 46V30
    curve pink 3 M143 46V40
  museum: |
    size 160 90
    box #b04a66 0 0 160 60
    box #f0e4d0 0 60 160 30
    pen black 1
    path #fff6e0 M3 0H13V61H3ZM147 0h10V61H147ZM46 56h70v7H46ZM21 47H35V63H21Z
    path #3478f0 M24 31h8l-2 4q9 6 1 12H25q-8-6 1-12Z
    box gold 118 14 24 21
    box sky 121 17 18 15
    use part-tree 130 31 .33
    box #c9f0ff88 123 40 16 13
    box #fff6e0 122 53 18 10
    use part-crystal 131 52 .45
    curve #fff6e0 2 M44 44Q58 44 66 33T88 30Q96 29 97 20M68 33l-3 12 3 10h3M88 31l3 13-2 11h4M73 29q-2 7 0 12M78 28q-2 8 0 15M83 30q-2 6 0 11M55 39l2 5M60 36l3 4
    path #fff6e0 M94 15q6-6 12-1q9 1 7 8H96Z
    curve black 2 M101 16h.1
    curve red 1.5 M42 57q19 12 39 0q19 12 39 0
    curve gold 2 M42 56V68M81 56V68M120 56V68
  barn: |
    size 160 90
    box #c9483b 0 0 160 60
    curve #a5352e 1 M12 0V60M28 0V60M44 0V60M116 0V60M132 0V60M148 0V60
    box #ecc872 0 60 160 30
    box sky 58 20 44 40
    path lime M58 48q22-10 44 0V60H58Z
    use part-tree 90 49 .5
    curve #fff0d8 2.5 M57 59V19h46V59M103 19h20V59H103l20-40M103 19l20 40
    curve #6b4020 4 M0 26L40 3h80l40 23M22 13H138
    pen black 1
    box white 15 43 24 18 6
    oval white 27 35 12 2.5
    path sand M22 32l-2-6 5 4M32 32l2-6-5 4
    oval white 27 38 7 8
    oval pink 27 44 7 4
    curve black 1.8 M24 37h.1M30 37h.1M25 44h.1M29 44h.1
    curve black 4 M19 50v1M35 51h.1
    pen none
    curve brown 2.5 M4 48V65M48 48V65M4 55H48M4 61H48
    pen black 1
    path yellow M118 52h19v12H118ZM137 52h20v12H137ZM128 40h20v12H128Z
    curve #c9902a 1 M124 53V63M131 53V63M143 41V63M150 53V63M134 41V51M20 74l7 2M50 82l6-3M90 70l7 1M124 80l7-2
    use egg 133 31 .1
  great-hall: |
    size 160 90
    box #b9aec4 0 0 160 60
    use part-stones 0 0
    box #8f83a6 0 60 160 30
    shape #c9304a 64 60 96 60 120 90 40 90
    pen black 1
    path sky M14 42V26q0-8 8-12q8 4 8 12V42ZM130 42V26q0-8 8-12q8 4 8 12V42Z
    curve black .7 M22 14V42M14 29H30M138 14V42M130 29h16
    path red M40 10H53V38l-6-5-7 5Z
    path blue M107 10h13V38l-6-5-7 5Z
    curve gold 5 M46.5 22h.1M113.5 22h.1
    path #e6deea M62 60V38H59V34h42v4H98V60Z
    path black M67 60V48q13-12 26 0V60Z
    path orange M72 60q-2-7 3-10l2 3 3-8q11 9 8 15Z
    curve gold 2 M80 0V24M66 19q14 11 28 0
    curve white 2 M66 18V14M94 18V14M73 21V16M87 21V16
    curve yellow 2.5 M66 11v1M94 11v1M73 13v1M87 13v1
    path brown M5 51H55v4H51v9H48V55H12v9H9V55H5ZM105 51h50v4h-4v9h-3V55H112v9h-3V55h-4Z
    use cake 22 38 .14
    use apple 118 43 .09
    path gold M133 44h7l-3 4 2 3h-5l2-3Z
  tunnel: |
    size 160 90
    box #94683f 0 0 160 90
    path #734d33 M22 76V42C22-8 138-8 138 42V76Z
    path #513628 M46 66V42C46 8 114 8 114 42V66Z
    path #2e2026 M64 58V43c0-20 32-20 32 0V58Z
    path #ffe9a0 M76 54V47q4-7 8 0v7Z
    shape #b98c5a 0 78 74 54 86 54 160 78 160 90 0 90
    curve #d9a566 4 M30 68V22L42 10h76l12 12V68
    curve #a9743f 2.5 M55 60V30l7-7H98l7 7V60
    curve brown 2 M73 60H87M67 67H93M59 76h42M49 86h62
    curve #d3d9e6 1.5 M78 55L52 90M82 55l26 35
    curve #734d33 4 M8 36h4M14 54h3M146 20h5M148 44h3
    use lamp 108 12 .15
    use part-crystal 144 75 .7
    use part-fungus 14 76 .4
  darkness: |
    size 160 90
    box #14122a 0 0 160 90
    oval #181632 80 50 70 36
    oval #1c1a3a 80 52 46 24
    path #232046 M0 90V68q14-14 28-2q50-5 96 0q18-18 36-4V90Z
    curve #8f8ad055 1.6 M50 38h.1M112 26h.1M130 46h.1M78 22h.1M26 48h.1
    circle #ffe86611 100 44 5
    circle #ffe86677 100 44 1
  child: |
    pen black 2
    path #e8b080 M39 78h8V90H39ZM53 78h8V90H53ZM32 54L21 70l6 4 11-13M66 54l10-12 6 5L70 62
    circle #e8b080 23 73 5
    circle #e8b080 80 42 5
    path blue M35 70H65l1 13H52l-2-5-2 5H34Z
    path red M37 89H48v8H29q0-6 8-8M63 89H52v8H71q0-6-8-8
    path green M40 46H60l9 4 4 10-8 3v9H35V63l-8-4 5-9Z
    curve white 3 M38 59H62M38 66H62
    oval #e8b080 50 30 21 6
    circle #e8b080 50 29 18
    path #573520 M31 27Q27 10 42 7l1-4 6 3 7-3 1 4q16 3 12 20l-7-9q-12 6-24 1Z
    use part-eyes 0 29
    path white M43 37H57q-7 10-14 0
  gran: |
    curve brown 4 M76 64q5-9 10 0V96
    pen black 2
    path brown M36 89H47v8H31ZM64 89H53v8H69Z
    path #14a89a M35 62H65l6 28H29Z
    path #d9609f M38 46H62L78 60l-5 7-8-6 1 13H34V62l-6 9-7-4Q26 50 38 46
    curve white 3 M50 57h.1M50 63h.1M50 69h.1M41 50q9 5 18 0
    circle peach 24 71 4
    circle peach 77 62 4
    circle #e4e4ee 50 10 8
    oval #e4e4ee 50 27 21 16
    path peach M34 28q11-2 16-9q5 7 16 9c2 26-34 26-32 0
    pen purple 1.5
    circle white 43 32 6
    circle white 57 32 6
    curve black 4 M43 32h.1M57 32h.1
    curve black 2 M45 41q5 4 10 0
  wooden-door: |
    pen black 3
    path #b8bccb M12 96V40a38 37 0 0 1 76 0V96Z
    curve black 2 M12 74H22M12 50H22M19 20l8 6M50 3V13M81 20l-8 6M78 50H88M78 74H88
    path #c07a35 M22 96V41a28 28 0 0 1 56 0V96Z
    curve brown 2 M36 20V93M50 16V93M64 20V93
    curve black 5 M24 40H44M24 78H44
    pen black 2
    circle gold 68 60 5
    curve black 3 M68 70v4
  cupboard: |
    pen black 3
    path brown M21 86h10V96H21ZM69 86H79V96H69Z
    box #d9954a 17 12 66 76 2
    path #b9783a M12 16V10H34Q50-1 66 10H88v6Z
    pen black 2
    path #f0bd75 M24 23H50V68H24ZM50 23H76V68H50ZM24 73H76v9H24Z
    curve black 5 M45 51h.1M55 51h.1M50 77.5h.1
    use heart 30 29 .14
    use heart 56 29 .14
  fountain: |
    pen black 3
    oval #6fd0ff 50 73 43 10
    path #d3d9e6 M44 50H56l3 25H41ZM28 41H72Q68 55 50 55T28 41
    path #b8bccb M7 73q43 16 86 0L89 89Q50 103 11 89Z
    curve black 1.5 M30 80V93M50 82V95M70 80V93
    curve #2f9bea 5 M50 38V16Q40-1 31 26M50 16Q60-1 69 26M28 40Q17 44 17 68M72 40Q83 44 83 68M28 33h.1M72 33h.1
    curve white 1.5 M50 36V18M45 12q-6-3-11 8M23 46q-5 7-6 16M77 46q5 7 6 16
  wall-switch: |
    pen black 3
    box #fff6dc 20 10 60 80 9
    box #5b6075 38 28 24 44 6
    path #d3d9e6 M45 56L43 36H57L55 56Z
    circle red 50 35 9
    curve white 2.5 M46 33l2-2
    pen black 1.5
    circle grey 50 18 3
    circle grey 50 82 3
  sack: |
    pen black 3
    path #dbb573 M39 30L29 9q11 4 20-3q9 7 22 3L61 30C84 44 94 78 82 91q-32 8-64 0C6 78 16 44 39 30
    curve #a9803f 2 M43 38l-6 11M52 38v9M45 16l2 9M25 76h8m-4-4v8
    box red 36 27 28 7 3
    curve red 3 M62 32q11-2 15 7
    pen black 2
    shape #e08a3c 52 65 70 62 73 80 55 83
    curve black 1.5 M60 61l1 5M63 79l1 5M51 74h5M69 71h5
  troll: |
    pen black 3
    path #8fb09a M30 50Q6 56 6 80q8 10 16 0H78q8 10 16 0q0-24-24-30M29 24Q14 14 10 22q2 16 18 16M71 24q15-10 19-2q-2 16-18 16M28 84q-12 6-9 12H46V84M72 84q12 6 9 12H54V84
    oval #8fb09a 50 68 29 21
    path green M22 73q28 8 56 0l-2 14-9-3-8 6-9-5-9 5-8-6-9 3Z
    oval #a5c4ab 50 38 27 24
    path #6fbf3f M23 32Q20 9 50 9T77 32q-8 1-10-8q-8 4-14-2q-8 6-17 1q-4 9-13 9
    use part-eyes 0 33
    pen black 2
    path white M37 51l1-6 4 8M63 51l-1-6-4 8
    curve black 2 M34 48q16 13 32 0
    oval #e8a898 50 42 8 6
    use part-fungus 64 15 .45
    use part-flower 34 18
  part-floor: |
    box #d9a566 0 60 160 30
    curve #bd8748 .7 M0 60H160M0 68H160M0 78H160M40 60v8M120 60v8M80 68V78M26 78V90M130 78V90
  part-stones: |
    curve #2b223322 1 M0 12H160M0 24H160M0 36H160M0 48H160M20 0V12M60 0V12M100 0V12M140 0V12M40 12V24M120 12V24M56 24V36M104 24V36M8 24V36M152 24V36M40 36V48M120 36V48M20 48V60M140 48V60
  part-window: |
    pen white 2
    box sky 0 0 24 20
    curve white 1.5 M12 0V20M0 10H24
  part-jars: |
    pen black .8
    path red M2 0V-7H8V0Z
    path lime M11 0V-6l2-2v-3h2v3l2 2V0Z
    box orange 20 -8 6 8 1
    curve white 1.5 M2-8H8M20-8h6M4-3H6M22-4h2
    box #c98a4b 0 0 28 2
  part-barrel: |
    pen black 1
    path #c07a35 M2 0H16q4 10 0 20H2Q-2 10 2 0
    curve brown .7 M6 1V19M12 1V19
    curve black 1.5 M1 5H17M1 15H17
  part-porthole: |
    pen black 1
    circle gold 0 0 12
    circle sky 0 0 9
    path #3478f0 M-9 1q4-3 9 0t9 0A9 9 0 0 1-9 1
