<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>BakeBar</name>
    <message>
        <source>Turn the piece&apos;s motion into keyforms and a pendulum, which every runtime plays</source>
        <translation>ピースの動きを、どのランタイムでも再生できるキーフォームと振り子に変換します</translation>
    </message>
    <message>
        <source>On motion that the fit has not seen. R² is the share of the simulated motion that the bake reproduces: above 0.8 they look alike.</source>
        <translation>フィッティングに使っていない動きでの評価です。R² はシミュレーションの動きをベイクが再現できた割合で、0.8 を超えるとほぼ同じに見えます。</translation>
    </message>
    <message>
        <source>Not baked: it does not move in the exported model yet.</source>
        <translation>未ベイク：書き出したモデルではまだ動きません。</translation>
    </message>
    <message>
        <source>R² %1 · amplitude %2× · lag %3 ms</source>
        <translation>R² %1 · 振幅 %2× · 遅れ %3 ms</translation>
    </message>
    <message>
        <source>“%1” also swings it, and the two add up.</source>
        <translation>「%1」でも揺れるため、両方の動きが加算されます。</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>Baked %1</source>
        <translation>%1 をベイクしました</translation>
    </message>
    <message>
        <source>It cannot be baked. The project is as it was.</source>
        <translation>ベイクできません。プロジェクトは変更されていません。</translation>
    </message>
    <message>
        <source>Compare with the bake</source>
        <translation>ベイク結果と比較</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>The bake is stale: the export does not swing like this until you bake again.</source>
        <translation>ベイクが古くなっています。再ベイクするまで、書き出しはこのようには揺れません。</translation>
    </message>
    <message>
        <source>Play the baked model beside the simulated one. The wind and other physics rest meanwhile.</source>
        <translation>ベイクしたモデルをシミュレーションの隣で再生します。その間、風と他の物理演算は止まります。</translation>
    </message>
    <message>
        <source>%1, without your tuning</source>
        <translation>%1（調整前）</translation>
    </message>
</context>
<context>
    <name>CollidersSection</name>
    <message>
        <source>Colliders</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>&amp;Circle</source>
        <translation>円(&amp;C)</translation>
    </message>
    <message>
        <source>Ca&amp;psule</source>
        <translation>カプセル(&amp;P)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a collider</source>
        <translation>コライダーを追加</translation>
    </message>
    <message>
        <source>Add a collider, on the selected mesh or deformer if there is one</source>
        <translation>コライダーを追加します。メッシュやデフォーマを選択中は、その上に配置します</translation>
    </message>
    <message>
        <source>Acts as</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Sensor: it only reports</source>
        <translation>センサー（検知のみ）</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>追従先</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n piece(s)</source>
        <translation>
            <numerusform>%1 / %n ピース</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Delete the collider</source>
        <translation>コライダーを削除</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>対象</translation>
    </message>
</context>
<context>
    <name>ContactSheet</name>
    <message>
        <source>Contact Sheet</source>
        <translation>コンタクトシート</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>検出事項</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>No fault was found. Click a picture to look closely.</source>
        <translation>問題は見つかりませんでした。画像をクリックすると拡大します。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>ExpressionSection</name>
    <message>
        <source>Expressions</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>Save the pose as a new expression</source>
        <translation>このポーズを新しい表情として保存</translation>
    </message>
    <message>
        <source>Choose one to edit it</source>
        <translation>編集する表情を選択</translation>
    </message>
    <message>
        <source>Save the pose of the sliders into this expression</source>
        <translation>スライダーのポーズをこの表情に保存します</translation>
    </message>
    <message>
        <source>New Expression</source>
        <translation>新しい表情</translation>
    </message>
    <message>
        <source>Replace the expression “%1”?</source>
        <translation>表情「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Expression to edit</source>
        <translation>編集する表情</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translation>ポーズを保存</translation>
    </message>
    <message>
        <source>Delete the expression</source>
        <translation>表情を削除</translation>
    </message>
</context>
<context>
    <name>FaceSection</name>
    <message>
        <source>Automatic rig</source>
        <translation>自動リグ</translation>
    </message>
    <message>
        <source>Turn depth</source>
        <translation>顔の奥行き</translation>
    </message>
    <message>
        <source>Mouth opening</source>
        <translation>口の開き</translation>
    </message>
    <message>
        <source>Eye curve</source>
        <translation>目のカーブ</translation>
    </message>
    <message>
        <source>How far the face moves when the head turns</source>
        <translation>頭を回したときに顔のパーツが動く量です</translation>
    </message>
    <message>
        <source>How wide the mouth opens</source>
        <translation>口が開く大きさです</translation>
    </message>
    <message>
        <source>How much a shut eye is bent</source>
        <translation>閉じた目の曲がり具合です</translation>
    </message>
    <message>
        <source>Mouth width</source>
        <translation>口の幅</translation>
    </message>
    <message>
        <source>Mouth curve</source>
        <translation>口のカーブ</translation>
    </message>
    <message>
        <source>How wide the shut mouth is</source>
        <translation>閉じた口の幅</translation>
    </message>
    <message>
        <source>How much the shut mouth smiles</source>
        <translation>閉じた口の笑い具合</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Clear the List</source>
        <translation>リストをクリア</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新規プロジェクト(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>デモを開く(&amp;D)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>プロジェクトを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>プロジェクトを別名で保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import physics3.json…</source>
        <translation>physics3.json を読み込み(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Locate the Model…</source>
        <translation>モデルを指定(&amp;L)…</translation>
    </message>
    <message>
        <source>Export the Whole &amp;Model…</source>
        <translation>モデル全体を書き出し(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the Model as a &amp;Zip…</source>
        <translation>モデルを Zip で書き出し(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>もう一度書き出し(&amp;G)</translation>
    </message>
    <message>
        <source>Export into a .cmo3 Copy…</source>
        <translation>.cmo3 のコピーに書き出し…</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Move to a &amp;New Folder…</source>
        <translation>新しいフォルダーへ移動(&amp;N)…</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>Take &amp;Out of the Folder</source>
        <translation>フォルダーから出す(&amp;O)</translation>
    </message>
    <message>
        <source>Auto-Sort by &amp;Part</source>
        <translation>パーツごとに自動整理(&amp;P)</translation>
    </message>
    <message>
        <source>Auto-Sort by &amp;Chain</source>
        <translation>つながりごとに自動整理(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fold All Folders</source>
        <translation>すべて折りたたむ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unfold All Folders</source>
        <translation>すべて展開(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Move to Folder</source>
        <translation>フォルダーへ移動(&amp;M)</translation>
    </message>
    <message>
        <source>F&amp;olders</source>
        <translation>フォルダー(&amp;O)</translation>
    </message>
</context>
<context>
    <name>Furiko</name>
    <message>
        <source>the layer “%1” and its margin do not fit a texture of %2 pixels</source>
        <translation>レイヤー「%1」とその余白が %2 ピクセルのテクスチャに収まりません</translation>
    </message>
    <message>
        <source>no parameter moves “%1”, so nothing would make it swing</source>
        <translation>「%1」を動かすパラメータがないため、揺れが起こりません</translation>
    </message>
    <message>
        <source>“%1” hardly swings; pin less of it, or make it softer</source>
        <translation>「%1」はほとんど揺れません。固定範囲を減らすか、柔らかくしてください</translation>
    </message>
    <message>
        <source>no pendulum moves like “%1”; pin more of it, or damp it</source>
        <translation>「%1」の動きは振り子で再現できません。固定範囲を増やすか、減衰を強めてください</translation>
    </message>
    <message>
        <source>a mesh of “%1” has too many keyforms to take more</source>
        <translation>「%1」のメッシュはキーフォームが多すぎるため、これ以上追加できません</translation>
    </message>
    <message>
        <source>no layer has anything painted on the canvas</source>
        <translation>キャンバス内に絵が描かれたレイヤーがありません</translation>
    </message>
    <message>
        <source>“%1” is new</source>
        <translation>「%1」が新しく追加されました</translation>
    </message>
    <message>
        <source>“%1” is gone from the art, so its mesh is removed</source>
        <translation>「%1」が原画からなくなったため、そのメッシュを削除します</translation>
    </message>
    <message>
        <source>nothing is simulated; add a simulation first</source>
        <translation>シミュレーションがありません。先に追加してください</translation>
    </message>
    <message>
        <source>there is no simulation %1; there are: %2</source>
        <translation>シミュレーション %1 はありません。候補：%2</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>元に戻せる操作はありません</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>やり直せる操作はありません</translation>
    </message>
    <message>
        <source>there are unsaved changes; save them, or pass discard: true</source>
        <translation>未保存の変更があります。保存するか、discard: true を指定してください</translation>
    </message>
    <message>
        <source>the editor has unsaved changes; save them first</source>
        <translation>エディタに未保存の変更があります。先に保存してください</translation>
    </message>
    <message>
        <source>it has no project file yet; pass a path that ends in .furiko</source>
        <translation>プロジェクトファイルがまだありません。.furiko で終わる path を指定してください</translation>
    </message>
    <message>
        <source>the name must end in %1</source>
        <translation>名前の末尾は %1 にしてください</translation>
    </message>
    <message>
        <source>only the physics is written; for the rig that was made or edited here, export the whole model</source>
        <translation>書き出されるのは物理演算のみです。ここで作成・編集したリグも含めるには、モデル全体を書き出してください</translation>
    </message>
    <message>
        <source>the model has no parameter %1; inspect lists them, with the scope “parameters”</source>
        <translation>モデルにパラメータ %1 はありません。inspect の scope「parameters」で一覧を確認できます</translation>
    </message>
    <message>
        <source>a document holds at most %1 groups</source>
        <translation>1つのドキュメントに含められるグループは %1 個までです</translation>
    </message>
    <message>
        <source>a pendulum needs at least one segment</source>
        <translation>振り子には少なくとも1段が必要です</translation>
    </message>
    <message>
        <source>an id cannot be empty</source>
        <translation>ID は空にできません</translation>
    </message>
    <message>
        <source>min, default and max must be in that order</source>
        <translation>min、default、max はこの大小順にしてください</translation>
    </message>
    <message>
        <source>“%1” is generated and unchanged, and goes only with its source; put enabled: false to switch it off</source>
        <translation>「%1」は自動生成されたまま変更されていないため、生成元と一緒でないと削除できません。オフにするには enabled: false を put してください</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 が2回指定されています</translation>
    </message>
    <message>
        <source>“%1” is not active, so it does not play</source>
        <translation>「%1」は有効でないため、再生されません</translation>
    </message>
    <message>
        <source>duration includes hold, so it must be over %1</source>
        <translation>duration は hold を含むため、%1 より大きくしてください</translation>
    </message>
    <message>
        <source>that would be over %1 samples in all; name fewer ids, or ask for fewer samples</source>
        <translation>サンプルの合計が %1 個を超えます。ids か samples を減らしてください</translation>
    </message>
    <message>
        <source>no output of “%1” moves; it needs an input, a segment and an output</source>
        <translation>「%1」の出力はどれも動きません。入力、段、出力がそれぞれ必要です</translation>
    </message>
    <message>
        <source>this needs a model; open a model3.json, or a file that belongs to one</source>
        <translation>モデルが必要です。model3.json か、それに属するファイルを開いてください</translation>
    </message>
    <message>
        <source>expected ID=VALUE, such as ParamAngleX=30, but was given %1</source>
        <translation>ParamAngleX=30 のような ID=VALUE 形式が必要ですが、%1 が指定されました</translation>
    </message>
    <message>
        <source>the model has no parameter %1</source>
        <translation>モデルにパラメータ %1 はありません</translation>
    </message>
    <message>
        <source>expected a size such as 720x1080, from 1 to %2 each way, but was given %1</source>
        <translation>720x1080 のようなサイズ（縦横とも 1～%2）が必要ですが、%1 が指定されました</translation>
    </message>
    <message>
        <source>no group has the id %1; give an id that inspect lists, or #1 to #%2</source>
        <translation>ID が %1 のグループはありません。inspect で表示される ID か、#1～#%2 を指定してください</translation>
    </message>
    <message>
        <source>the id %1 is ambiguous; give the group&apos;s number, such as #%2 or #%3</source>
        <translation>ID %1 は複数のグループに該当します。#%2 や #%3 のようにグループの番号を指定してください</translation>
    </message>
    <message>
        <source>there is none with the id %1; inspect lists them, with the scope “%2”</source>
        <translation>ID が %1 のものはありません。inspect の scope「%2」で一覧を確認できます</translation>
    </message>
    <message>
        <source>a swing keeps its objects; delete it, and put a new one</source>
        <translation>揺れの対象オブジェクトは変更できません。削除してから新しく put してください</translation>
    </message>
    <message>
        <source>a document holds at most %1 of these</source>
        <translation>1つのドキュメントに含められるのは %1 個までです</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>%1 が必要ですが、%2 になっています</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 は必須です</translation>
    </message>
    <message>
        <source>there is no argument %1; there are: %2</source>
        <translation>引数 %1 はありません。候補：%2</translation>
    </message>
    <message>
        <source>give at least one of period, settle, lag and peak</source>
        <translation>period、settle、lag、peak のうち少なくとも1つを指定してください</translation>
    </message>
    <message>
        <source>no output of “%1” moves, so there is nothing to tune</source>
        <translation>「%1」の出力はどれも動かないため、調整できません</translation>
    </message>
    <message>
        <source>there is no take or file %1; the takes are: %2</source>
        <translation>%1 というテイクやファイルはありません。テイクの一覧：%2</translation>
    </message>
    <message>
        <source>the take has too many frames for so many parameters; the limit is %1 million values</source>
        <translation>パラメータ数に対してテイクのフレームが多すぎます。値の数の上限は %1×100万個です</translation>
    </message>
    <message>
        <source>there is no tool %1; there are: %2</source>
        <translation>ツール %1 はありません。候補：%2</translation>
    </message>
    <message>
        <source>there is no parameter %1; inspect lists them, with the scope “parameters”</source>
        <translation>パラメータ %1 はありません。inspect の scope「parameters」で一覧を確認できます</translation>
    </message>
    <message>
        <source>a rod of “%1” had no direction; Furiko keeps its last one, but Cubism runtimes give NaN</source>
        <translation>「%1」の段の向きが定まりませんでした。Furiko は直前の向きを保ちますが、Cubism ランタイムでは NaN になります</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>標準出力に書き込めません</translation>
    </message>
    <message>
        <source>a motion3.json or a CSV needs --take, and physics takes none</source>
        <translation>motion3.json と CSV には --take が必要です。物理演算には指定できません</translation>
    </message>
    <message>
        <source>--wind takes two numbers, such as 0.3,0, but was given %1</source>
        <translation>--wind には 0.3,0 のような2つの数値が必要ですが、%1 が指定されました</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3, but was given %4</source>
        <translation>%1 には %2～%3 の数値が必要ですが、%4 が指定されました</translation>
    </message>
    <message>
        <source>that cannot be met; the nearest was written</source>
        <translation>指定を満たせないため、最も近い結果を書き出しました</translation>
    </message>
    <message>
        <source>--from is ignored, as the file has a frame rate</source>
        <translation>ファイルにフレームレートがあるため、--from は無視されます</translation>
    </message>
    <message>
        <source>the arguments must be a JSON object, such as {}</source>
        <translation>引数は {} のような JSON オブジェクトにしてください</translation>
    </message>
    <message>
        <source>the change is not written anywhere; give -o OUT to keep it</source>
        <translation>変更はどこにも書き出されません。保存するには -o OUT を指定してください</translation>
    </message>
    <message>
        <source>this build has no editor to attach to</source>
        <translation>このビルドには接続先のエディタがありません</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>it failed unexpectedly: %1</source>
        <translation>予期しないエラーが発生しました：%1</translation>
    </message>
    <message>
        <source>“%1” is left out</source>
        <translation>「%1」は除外されます</translation>
    </message>
    <message>
        <source>the import would make %1 groups; the limit is %2</source>
        <translation>読み込むとグループが %1 個になります。上限は %2 個です</translation>
    </message>
    <message>
        <source>Front hair</source>
        <translation>前髪</translation>
    </message>
    <message>
        <source>Back hair</source>
        <translation>後ろ髪</translation>
    </message>
    <message>
        <source>Jelly eyes</source>
        <translation>ぷるぷる瞳</translation>
    </message>
    <message>
        <source>Three segments</source>
        <translation>3段振り子</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Head and body</source>
        <translation>頭と体</translation>
    </message>
    <message>
        <source>Head and body, wide</source>
        <translation>頭と体（広め）</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Eyes opening</source>
        <translation>目の開閉</translation>
    </message>
    <message>
        <source>it is switched off</source>
        <translation>オフになっています</translation>
    </message>
    <message>
        <source>it has no input</source>
        <translation>入力がありません</translation>
    </message>
    <message>
        <source>it has no output</source>
        <translation>出力がありません</translation>
    </message>
    <message>
        <source>it reads its own output %1</source>
        <translation>自身の出力 %1 を入力にしています</translation>
    </message>
    <message>
        <source>it is replaced by “%1”, which drives %2</source>
        <translation>%2 を動かす「%1」に置き換えられています</translation>
    </message>
    <message>
        <source>“%1” already drives %2</source>
        <translation>「%1」がすでに %2 を動かしています</translation>
    </message>
    <message>
        <source>a project can hold %1 takes</source>
        <translation>プロジェクトに保存できるテイクは %1 個までです</translation>
    </message>
    <message>
        <source>“%1” lasts %2 s, but a take can last %3 s at most</source>
        <translation>「%1」は %2 秒ありますが、テイクの長さは最大 %3 秒です</translation>
    </message>
    <message>
        <source>the user is in the middle of something in the editor; nothing was changed, so try again</source>
        <translation>ユーザーがエディタで操作中です。何も変更していないので、もう一度お試しください</translation>
    </message>
    <message>
        <source>the editor cannot read that request</source>
        <translation>エディタはこのリクエストを解釈できません</translation>
    </message>
    <message>
        <source>the archive is damaged or cut off: %1</source>
        <translation>アーカイブが破損しているか、途中で切れています：%1</translation>
    </message>
    <message>
        <source>%1 is too large; the limit is %2 MB</source>
        <translation>%1 が大きすぎます。上限は %2 MB です</translation>
    </message>
    <message>
        <source>the archive cannot be made: %1</source>
        <translation>アーカイブを作成できません：%1</translation>
    </message>
    <message>
        <source>“%1” has the blend mode %2, which runtimes lack; it is drawn normally</source>
        <translation>「%1」のブレンドモード %2 はランタイムにないため、「通常」で描画します</translation>
    </message>
    <message>
        <source>“%1” has a blend mode that needs a runtime of Cubism 5.3 or later</source>
        <translation>「%1」のブレンドモードには Cubism 5.3 以降のランタイムが必要です</translation>
    </message>
    <message>
        <source>the adjustment layer “%1” is left out; merge it into the layers below</source>
        <translation>調整レイヤー「%1」は除外されます。下のレイヤーに結合してください</translation>
    </message>
    <message>
        <source>the effects of “%1” are left out; rasterize them</source>
        <translation>「%1」のレイヤー効果は除外されます。ラスタライズしてください</translation>
    </message>
    <message>
        <source>it is CMYK, so its colours are only roughly right; save it as RGB</source>
        <translation>CMYK のため、色は近似になります。RGB で保存してください</translation>
    </message>
    <message>
        <source>its layers have over %1 megapixels in all</source>
        <translation>レイヤーの合計が %1 メガピクセルを超えています</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels, but the other layers are %3×%4</source>
        <translation>%1×%2 ピクセルですが、ほかのレイヤーは %3×%4 です</translation>
    </message>
    <message>
        <source>it has more than %1 PNG files</source>
        <translation>PNG ファイルが %1 個を超えています</translation>
    </message>
    <message>
        <source>this is not a Cubism Editor project</source>
        <translation>Cubism Editor のプロジェクトではありません</translation>
    </message>
    <message>
        <source>the file is cut off or damaged</source>
        <translation>ファイルが途中で切れているか、破損しています</translation>
    </message>
    <message>
        <source>its model would unpack to %1 MB; the limit is %2 MB</source>
        <translation>モデルを展開すると %1 MB になります。上限は %2 MB です</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>正しい XML ではありません：%1</translation>
    </message>
    <message>
        <source>the required field %1 is missing</source>
        <translation>必須フィールド %1 がありません</translation>
    </message>
    <message>
        <source>the value %1 is not allowed here</source>
        <translation>値 %1 はここでは使用できません</translation>
    </message>
    <message>
        <source>it refers to %1, which the project does not have</source>
        <translation>プロジェクトにない %1 を参照しています</translation>
    </message>
    <message>
        <source>too many entries: %1; the limit is %2</source>
        <translation>項目が多すぎます（%1 個）。上限は %2 個です</translation>
    </message>
    <message>
        <source>Furiko does not know this field of the physics, and would lose it</source>
        <translation>物理演算のこのフィールドには Furiko が対応していないため、失われてしまいます</translation>
    </message>
    <message>
        <source>it has no parameter %1, which “%2” uses; add that in Cubism Editor, or switch the group off</source>
        <translation>「%2」が使うパラメータ %1 がありません。Cubism Editor で追加するか、グループをオフにしてください</translation>
    </message>
    <message>
        <source>“%1” has an input of type Y or an output that is not an angle, which Cubism Editor does not have</source>
        <translation>「%1」には、Cubism Editor にない種別 Y の入力、または角度以外の出力があります</translation>
    </message>
    <message>
        <source>it takes only a whole frame rate, not %1</source>
        <translation>フレームレートは整数のみ有効で、%1 は使用できません</translation>
    </message>
    <message>
        <source>its XML is laid out in a way that Furiko cannot safely change</source>
        <translation>XML が Furiko では安全に変更できない構成になっています</translation>
    </message>
    <message>
        <source>the project stored no frame rate; the copy does, so open it in Cubism Editor 4.1.02 or later</source>
        <translation>元のプロジェクトにはフレームレートがありませんが、コピーには保存されるため、Cubism Editor 4.1.02 以降で開いてください</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません：%1</translation>
    </message>
    <message>
        <source>the file is too large; the limit is %1 MB</source>
        <translation>ファイルが大きすぎます。上限は %1 MB です</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>ファイルは読み取り専用です</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>ファイルではなく、フォルダまたはデバイスです</translation>
    </message>
    <message>
        <source>min (%1) is above max (%2)</source>
        <translation>min（%1）が max（%2）を超えています</translation>
    </message>
    <message>
        <source>the file is cut off: it ends before its JSON is complete</source>
        <translation>ファイルが JSON の途中で切れています</translation>
    </message>
    <message>
        <source>this is not valid JSON, near: %1</source>
        <translation>正しい JSON ではありません。該当箇所の付近：%1</translation>
    </message>
    <message>
        <source>a number is too large for a float</source>
        <translation>float で扱えない大きさの数値があります</translation>
    </message>
    <message>
        <source>too many values; the limit is %1</source>
        <translation>値が多すぎます。上限は %1 個です</translation>
    </message>
    <message>
        <source>it begins with a byte order mark (BOM)</source>
        <translation>先頭にバイトオーダーマーク（BOM）があります</translation>
    </message>
    <message>
        <source>it is UTF-16 or UTF-32, not UTF-8</source>
        <translation>UTF-8 ではなく、UTF-16 または UTF-32 です</translation>
    </message>
    <message>
        <source>its lines end in CR alone</source>
        <translation>改行コードが CR のみです</translation>
    </message>
    <message>
        <source>it ends in NUL bytes</source>
        <translation>末尾に NUL バイトがあります</translation>
    </message>
    <message>
        <source>expected an object, found %1</source>
        <translation>オブジェクトが必要ですが、%1 になっています</translation>
    </message>
    <message>
        <source>expected an array, found %1</source>
        <translation>配列が必要ですが、%1 になっています</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>数値が必要ですが、%1 になっています</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>整数が必要ですが、%1 になっています</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>true または false が必要ですが、%1 になっています</translation>
    </message>
    <message>
        <source>expected text, found %1</source>
        <translation>文字列が必要ですが、%1 になっています</translation>
    </message>
    <message>
        <source>unknown type %1; expected one of %2</source>
        <translation>種別 %1 は不明です。%2 のいずれかが必要です</translation>
    </message>
    <message>
        <source>the number %1 is too large for a float</source>
        <translation>数値 %1 は float で扱うには大きすぎます</translation>
    </message>
    <message>
        <source>the number %1 is in quotes, which Cubism runtimes misread</source>
        <translation>数値 %1 が引用符で囲まれているため、Cubism ランタイムでは正しく読み込まれません</translation>
    </message>
    <message>
        <source>%1 stands for true or false, which Cubism runtimes misread</source>
        <translation>true や false の代わりに %1 が使われているため、Cubism ランタイムでは正しく読み込まれません</translation>
    </message>
    <message>
        <source>%1 is taken as %2; Cubism runtimes need that exact spelling</source>
        <translation>%1 を %2 として扱います。Cubism ランタイムでは後者のとおりの表記が必要です</translation>
    </message>
    <message>
        <source>the key %1 is unknown; it and any others like it are not exported</source>
        <translation>キー %1 は不明です。このような不明なキーは書き出されません</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, but found %3</source>
        <translation>%1～%2 の数値が必要ですが、%3 になっています</translation>
    </message>
    <message>
        <source>the nesting is too deep; the limit is %1 levels</source>
        <translation>入れ子が深すぎます。上限は %1 階層です</translation>
    </message>
    <message>
        <source>%1 is not a finite number</source>
        <translation>%1 は有限の数値ではありません</translation>
    </message>
    <message>
        <source>it has a comment</source>
        <translation>コメントが含まれています</translation>
    </message>
    <message>
        <source>it has a trailing comma</source>
        <translation>末尾に余分なカンマがあります</translation>
    </message>
    <message>
        <source>a number has an exponent</source>
        <translation>指数表記の数値があります</translation>
    </message>
    <message>
        <source>it has a \u escape</source>
        <translation>\u エスケープが含まれています</translation>
    </message>
    <message>
        <source>a number is not followed at once by a comma or a line end</source>
        <translation>直後にカンマも改行もない数値があります</translation>
    </message>
    <message>
        <source>Cubism runtimes may not read this file until it is exported again</source>
        <translation>書き出し直すまで、Cubism ランタイムではこのファイルを読み込めない可能性があります</translation>
    </message>
    <message>
        <source>this is a Live2D %1 file, not a %2</source>
        <translation>これは Live2D の %1 ファイルで、%2 ではありません</translation>
    </message>
    <message>
        <source>this is a Cubism 2 %1; Furiko reads the %2 of Cubism 3 and later</source>
        <translation>これは Cubism 2 の %1 です。Furiko が読み込めるのは Cubism 3 以降の %2 です</translation>
    </message>
    <message>
        <source>this is not a moc3 file; it may be encrypted</source>
        <translation>moc3 ファイルではありません。暗号化されている可能性があります</translation>
    </message>
    <message>
        <source>moc3 version %1 is unknown; Furiko reads versions 1 to 6</source>
        <translation>moc3 のバージョン %1 は不明です。Furiko はバージョン 1～6 に対応しています</translation>
    </message>
    <message>
        <source>a big-endian moc3 cannot be read</source>
        <translation>ビッグエンディアンの moc3 は読み込めません</translation>
    </message>
    <message>
        <source>the moc3 is damaged</source>
        <translation>moc3 が破損しています</translation>
    </message>
    <message>
        <source>the moc3 describes far more data than it holds</source>
        <translation>moc3 に記述されたデータ量が、実際の内容を大きく上回っています</translation>
    </message>
    <message>
        <source>the data runs past the end of the file</source>
        <translation>データがファイルの末尾を越えています</translation>
    </message>
    <message>
        <source>a count is negative</source>
        <translation>個数が負の値です</translation>
    </message>
    <message>
        <source>a number is NaN or infinite</source>
        <translation>NaN または無限大の数値があります</translation>
    </message>
    <message>
        <source>an id has no end</source>
        <translation>ID に終端がありません</translation>
    </message>
    <message>
        <source>an index is out of range</source>
        <translation>インデックスが範囲外です</translation>
    </message>
    <message>
        <source>keys must belong to exactly one parameter</source>
        <translation>キーはちょうど1つのパラメータに属している必要があります</translation>
    </message>
    <message>
        <source>keys are missing or do not ascend</source>
        <translation>キーがないか、昇順になっていません</translation>
    </message>
    <message>
        <source>an object has keys on more than 16 parameters</source>
        <translation>16 個を超えるパラメータにキーを持つオブジェクトがあります</translation>
    </message>
    <message>
        <source>the number of keyforms does not fit the keys</source>
        <translation>キーフォームの数がキーと一致しません</translation>
    </message>
    <message>
        <source>the canvas has no size</source>
        <translation>キャンバスのサイズがありません</translation>
    </message>
    <message>
        <source>a minimum is not below its maximum</source>
        <translation>最小値が最大値より小さくなっていません</translation>
    </message>
    <message>
        <source>a warp&apos;s rows and columns do not fit its points</source>
        <translation>ワープデフォーマの行数・列数が制御点の数と一致しません</translation>
    </message>
    <message>
        <source>each warp and rotation must be exactly one deformer</source>
        <translation>ワープと回転は、それぞれちょうど1つのデフォーマに対応している必要があります</translation>
    </message>
    <message>
        <source>a triangle or a pair is incomplete</source>
        <translation>三角形またはペアが不完全です</translation>
    </message>
    <message>
        <source>a texture coordinate is far outside the texture</source>
        <translation>テクスチャ座標がテクスチャの範囲を大きく外れています</translation>
    </message>
    <message>
        <source>the blend mode is unknown</source>
        <translation>不明なブレンドモードです</translation>
    </message>
    <message>
        <source>each mesh, group and offscreen must have exactly one place in the draw order</source>
        <translation>メッシュ、グループ、オフスクリーンは、それぞれ描画順にちょうど1回含まれている必要があります</translation>
    </message>
    <message>
        <source>offscreens are nested more than 32 deep</source>
        <translation>オフスクリーンの入れ子が 32 階層を超えています</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2; the letter case matters on Linux, Android and the web</source>
        <translation>%1 と指定されていますが、実際のファイルは %2 です。Linux、Android、Web では大文字と小文字が区別されます</translation>
    </message>
    <message>
        <source>parameters are shown by id</source>
        <translation>パラメータは ID で表示されます</translation>
    </message>
    <message>
        <source>a texture is shown as grey</source>
        <translation>テクスチャの1つはグレーで表示されます</translation>
    </message>
    <message>
        <source>the moc3 uses %1 textures, but only %2 are listed</source>
        <translation>moc3 はテクスチャを %1 枚使いますが、%2 枚しか記載されていません</translation>
    </message>
    <message>
        <source>a motion is left out</source>
        <translation>モーションを1つ除外します</translation>
    </message>
    <message>
        <source>an expression is left out</source>
        <translation>表情を1つ除外します</translation>
    </message>
    <message>
        <source>all parts are shown at once</source>
        <translation>すべてのパーツが同時に表示されます</translation>
    </message>
    <message>
        <source>the sound %1 is missing</source>
        <translation>音声 %1 が見つかりません</translation>
    </message>
    <message>
        <source>the model&apos;s textures have over %1 megapixels in all</source>
        <translation>モデルのテクスチャの合計が %1 メガピクセルを超えています</translation>
    </message>
    <message>
        <source>the model&apos;s files are too large together; the limit is 1 GB, of which JSON counts eightfold</source>
        <translation>モデルのファイルの合計サイズが大きすぎます。上限は 1 GB です（JSON は8倍で計算）</translation>
    </message>
    <message>
        <source>the list ends in the middle of a segment</source>
        <translation>リストがセグメントの途中で終わっています</translation>
    </message>
    <message>
        <source>a segment&apos;s kind must be 0, 1, 2 or 3</source>
        <translation>セグメントの種類は 0、1、2、3 のいずれかにしてください</translation>
    </message>
    <message>
        <source>this time is before that of the key before it</source>
        <translation>この時刻は直前のキーよりも前になっています</translation>
    </message>
    <message>
        <source>the model cannot be read, so parameter ranges are guessed</source>
        <translation>モデルを読み込めないため、パラメータの範囲は推定値になります</translation>
    </message>
    <message>
        <source>the model opens without its physics</source>
        <translation>物理演算なしでモデルを開きます</translation>
    </message>
    <message>
        <source>the model&apos;s physics cannot be read</source>
        <translation>モデルの物理演算を読み込めません</translation>
    </message>
    <message>
        <source>the model cannot be read, so the project&apos;s copy of its parameters is used</source>
        <translation>モデルを読み込めないため、プロジェクトに保存されたパラメータを使用します</translation>
    </message>
    <message>
        <source>the model&apos;s parameters have changed since the project was saved</source>
        <translation>プロジェクトの保存後にモデルのパラメータが変更されています</translation>
    </message>
    <message>
        <source>this is not an OpenRaster file</source>
        <translation>OpenRaster ファイルではありません</translation>
    </message>
    <message>
        <source>the canvas must be from 1 to %1 pixels each way</source>
        <translation>キャンバスは縦横とも 1～%1 ピクセルにしてください</translation>
    </message>
    <message>
        <source>it has too many layers or folders; the limit is %1, nested %2 deep</source>
        <translation>レイヤーまたはフォルダが多すぎます。上限は %1 個、%2 階層です</translation>
    </message>
    <message>
        <source>“%1” is left out, as it is not a layer of pixels</source>
        <translation>「%1」はピクセルレイヤーではないため、除外されます</translation>
    </message>
    <message>
        <source>a group needs at least its root vertex</source>
        <translation>グループには少なくとも根元の頂点が必要です</translation>
    </message>
    <message>
        <source>the frame rate %1 is too high; the limit is %2</source>
        <translation>フレームレート %1 は高すぎます。上限は %2 です</translation>
    </message>
    <message>
        <source>Version is not 3; the file is read as version 3</source>
        <translation>Version が 3 ではありません。バージョン 3 として読み込みます</translation>
    </message>
    <message>
        <source>%1 should be %2; Cubism runtimes trust the counts and may crash until the file is exported again</source>
        <translation>%1 は正しくは %2 です。Cubism ランタイムはこの個数をそのまま使うため、書き出し直すまでクラッシュする可能性があります</translation>
    </message>
    <message>
        <source>an Fps of %1 is the same as none</source>
        <translation>Fps が %1 の場合は未設定と同じです</translation>
    </message>
    <message>
        <source>there are no EffectiveForces; an export has the usual ones</source>
        <translation>EffectiveForces がありません。書き出し時に標準の値を補います</translation>
    </message>
    <message>
        <source>PhysicsDictionary has no name for %1, so its id serves as its name</source>
        <translation>PhysicsDictionary に %1 の名前がないため、ID を名前として使用します</translation>
    </message>
    <message>
        <source>a vertex has no Position; an export has it from the lengths</source>
        <translation>Position のない頂点があります。書き出し時に長さから補います</translation>
    </message>
    <message>
        <source>Target is not Parameter; it is read as Parameter, as Cubism runtimes do</source>
        <translation>Target が Parameter ではありません。Cubism ランタイムと同様に Parameter として読み込みます</translation>
    </message>
    <message>
        <source>%1 names no physics file, so runtimes will not load %2</source>
        <translation>%1 に物理演算ファイルの指定がないため、ランタイムは %2 を読み込みません</translation>
    </message>
    <message>
        <source>%1 names %3, so runtimes will not load %2</source>
        <translation>%1 は %3 を参照しているため、ランタイムは %2 を読み込みません</translation>
    </message>
    <message>
        <source>it cannot be edited without changing the rest; save it as plain UTF-8 JSON first</source>
        <translation>ほかの部分を変えずに編集できません。先に標準的な UTF-8 の JSON として保存してください</translation>
    </message>
    <message>
        <source>this is not a PNG file</source>
        <translation>PNG ファイルではありません</translation>
    </message>
    <message>
        <source>the PNG is damaged: %1</source>
        <translation>PNG が破損しています：%1</translation>
    </message>
    <message>
        <source>the PNG is cut off</source>
        <translation>PNG が途中で切れています</translation>
    </message>
    <message>
        <source>the picture is %1×%2 pixels; the limit is %3 each way</source>
        <translation>画像が %1×%2 ピクセルあります。上限は縦横とも %3 です</translation>
    </message>
    <message>
        <source>this is not a file of Furiko presets</source>
        <translation>Furiko のプリセットファイルではありません</translation>
    </message>
    <message>
        <source>the presets have format version %1, but this Furiko reads up to version %2; update Furiko</source>
        <translation>プリセットの形式はバージョン %1 ですが、この Furiko の対応はバージョン %2 までです。Furiko を更新してください</translation>
    </message>
    <message>
        <source>a pendulum preset needs a segment</source>
        <translation>振り子のプリセットには段が必要です</translation>
    </message>
    <message>
        <source>a preset is skipped</source>
        <translation>プリセットを1つスキップします</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>削除できません：%1</translation>
    </message>
    <message>
        <source>this is not a Furiko project</source>
        <translation>Furiko のプロジェクトではありません</translation>
    </message>
    <message>
        <source>the project has format version %1, but this Furiko reads up to version %2; update Furiko</source>
        <translation>プロジェクトの形式はバージョン %1 ですが、この Furiko の対応はバージョン %2 までです。Furiko を更新してください</translation>
    </message>
    <message>
        <source>the project is too large to be opened again; the limit is %1 MB</source>
        <translation>プロジェクトが大きすぎて、再度開けなくなります。上限は %1 MB です</translation>
    </message>
    <message>
        <source>this is not a PSD or PSB file</source>
        <translation>PSD または PSB ファイルではありません</translation>
    </message>
    <message>
        <source>it is %1×%2 pixels; the limit is %3 each way</source>
        <translation>%1×%2 ピクセルあります。上限は縦横とも %3 です</translation>
    </message>
    <message>
        <source>its colour mode or depth cannot be read; save it as RGB with 8 or 16 bits</source>
        <translation>このカラーモードまたはビット深度は読み込めません。8 または 16 ビットの RGB で保存してください</translation>
    </message>
    <message>
        <source>the model has no %1 with the id %2</source>
        <translation>モデルに ID が %2 の %1 はありません</translation>
    </message>
    <message>
        <source>it has values for none of this rig&apos;s parameters</source>
        <translation>このリグのパラメータに対応する値がありません</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the text&apos;s encoding is not UTF-8 (it may be Shift-JIS or GBK); save the file as UTF-8</source>
        <translation>文字コードが UTF-8 ではありません（Shift-JIS や GBK の可能性があります）。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>the text&apos;s encoding is UTF-16 or UTF-32, but it is damaged or cut off</source>
        <translation>文字コードは UTF-16 または UTF-32 ですが、破損しているか途中で切れています</translation>
    </message>
    <message>
        <source>this is a binary file, not text</source>
        <translation>テキストではなくバイナリファイルです</translation>
    </message>
    <message>
        <source>no header row with a column %2 was found in the first %1 lines</source>
        <translation>先頭の %1 行に、列 %2 を含むヘッダー行が見つかりません</translation>
    </message>
    <message>
        <source>the column %1 is there twice</source>
        <translation>列 %1 が重複しています</translation>
    </message>
    <message>
        <source>expected a number for %1, found “%2”</source>
        <translation>%1 には数値が必要ですが、「%2」になっています</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the header has %2</source>
        <translation>この行のセルは %1 個ですが、ヘッダーは %2 個です</translation>
    </message>
    <message>
        <source>the column %1 is ignored, as there is no such parameter</source>
        <translation>該当するパラメータがないため、列 %1 は無視されます</translation>
    </message>
    <message>
        <source>no editor is listening; start Furiko, and turn on File ▸ Allow Agents</source>
        <translation>接続できるエディタがありません。Furiko を起動し、「ファイル ▸ エージェントを許可」をオンにしてください</translation>
    </message>
    <message>
        <source>the editor closed the connection before it answered</source>
        <translation>エディタが応答する前に接続を閉じました</translation>
    </message>
    <message>
        <source>“%1” has over %2 vertices, which is too many to simulate</source>
        <translation>「%1」は頂点が %2 個を超えているため、シミュレートできません</translation>
    </message>
    <message>
        <source>nothing of “%1” is pinned, so it only drifts after the rig</source>
        <translation>「%1」はどこも固定されていないため、リグを追って漂うだけになります</translation>
    </message>
    <message>
        <source>nothing of “%1” is both drawn and free to move</source>
        <translation>「%1」には、描画されていて自由に動ける部分がありません</translation>
    </message>
    <message>
        <source>“%1” is drawn inside “%2”, which can only keep it from going deeper</source>
        <translation>「%1」は「%2」の内側に描かれているため、それ以上のめり込みを防ぐことしかできません</translation>
    </message>
    <message>
        <source>no frame rate (Fps) is set, so the swing depends on the viewer&apos;s display</source>
        <translation>フレームレート（Fps）が未設定のため、見る人のディスプレイによって揺れ方が変わります</translation>
    </message>
    <message>
        <source>an earlier group has the id %1 too; streaming apps tell groups apart by id</source>
        <translation>前のグループにも ID %1 が使われています。配信アプリはグループを ID で区別します</translation>
    </message>
    <message>
        <source>it has only a root, so nothing swings</source>
        <translation>根元しかないため、何も揺れません</translation>
    </message>
    <message>
        <source>segment %1 has no length and nothing pulls it, which gives NaN in Cubism runtimes</source>
        <translation>%1 段目は長さがなく、引く力もないため、Cubism ランタイムでは NaN になります</translation>
    </message>
    <message>
        <source>%1 reads pendulum no. %2 (VertexIndex), which is out of range, so it is always 0</source>
        <translation>%1 は範囲外の振り子No %2（VertexIndex）を参照しているため、常に 0 になります</translation>
    </message>
    <message>
        <source>%1 is a translation output, which always gives 0</source>
        <translation>%1 は位置の出力のため、常に 0 になります</translation>
    </message>
    <message>
        <source>it reads %1, which “%2” drives later in the list, so it does not see that swing</source>
        <translation>入力の %1 はリストで後にある「%2」が動かすため、その揺れは反映されません</translation>
    </message>
    <message>
        <source>it blends into %1, which “%2” drives too</source>
        <translation>「%2」も動かしている %1 にブレンドされます</translation>
    </message>
    <message>
        <source>it overwrites %1 at full influence, which wipes out what “%2” writes there</source>
        <translation>%1 を最大の影響度で上書きするため、「%2」の出力が打ち消されます</translation>
    </message>
    <message>
        <source>group “%1”</source>
        <translation>グループ「%1」</translation>
    </message>
    <message>
        <source>%1 reaches %2% and sticks at its end for %3 s</source>
        <translation>%1 が %2% に達し、%3 秒間端に張り付きます</translation>
    </message>
    <message>
        <source>it loops over the top, so %1 jumps from end to end</source>
        <translation>振り子が一回転するため、%1 が端から端へ飛びます</translation>
    </message>
    <message>
        <source>%1 still swings by %2% of its range %3 s after the motion has ended</source>
        <translation>%1 はモーション終了の %3 秒後も、範囲の %2% の幅で揺れています</translation>
    </message>
    <message>
        <source>%1 differs by %2% from one display&apos;s rate to another</source>
        <translation>%1 はディスプレイのリフレッシュレートによって %2% の差が出ます</translation>
    </message>
    <message>
        <source>%1 shapes no mesh, and no group reads it</source>
        <translation>%1 はどのメッシュも変形せず、どのグループの入力にも使われていません</translation>
    </message>
    <message>
        <source>Set 60 fps</source>
        <translation>60 fps に設定</translation>
    </message>
    <message>
        <source>Scale to Fit</source>
        <translation>倍率を合わせる</translation>
    </message>
    <message>
        <source>Weaken Inputs</source>
        <translation>入力を弱める</translation>
    </message>
    <message>
        <source>Lower Mobility</source>
        <translation>揺れやすさを下げる</translation>
    </message>
    <message>
        <source>Move Below It</source>
        <translation>その下へ移動</translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation>新しい ID にする</translation>
    </message>
    <message>
        <source>Make It Angle</source>
        <translation>角度にする</translation>
    </message>
    <message>
        <source>Read the Tip</source>
        <translation>先端を参照</translation>
    </message>
    <message>
        <source>Fit Its Scale</source>
        <translation>倍率を調整</translation>
    </message>
    <message>
        <source>Switch It Off</source>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>Remove the Output</source>
        <translation>出力を削除</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引っ張り</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>うなずき</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>the original is never written over; give the copy another name</source>
        <translation>元のファイルには上書きしません。コピーに別の名前を付けてください</translation>
    </message>
    <message>
        <source>that would make too many keyforms, so nothing was changed</source>
        <translation>キーフォームが多くなりすぎるため、何も変更していません</translation>
    </message>
    <message>
        <source>the eyes are shut in the art, so that is taken as the blink, and the lids are opened at rest</source>
        <translation>原画の目が閉じているため、それをまばたきの形とし、既定の状態ではまぶたを開きます</translation>
    </message>
    <message>
        <source>any sounds and user data of the original model are left out</source>
        <translation>元のモデルの音声とユーザーデータは書き出されません</translation>
    </message>
    <message>
        <source>“%1” is a part; delete what is in it instead</source>
        <translation>「%1」はパーツです。中身を削除してください</translation>
    </message>
    <message>
        <source>there is no simulation %1</source>
        <translation>シミュレーション %1 はありません</translation>
    </message>
    <message>
        <source>there is no collider %1</source>
        <translation>コライダー %1 はありません</translation>
    </message>
    <message>
        <source>those meshes are in another simulation already</source>
        <translation>これらのメッシュはすでに別のシミュレーションに含まれています</translation>
    </message>
    <message>
        <source>a piece holds at most %1 touches of a brush; clear some of the paint</source>
        <translation>1つのピースに塗れるのは %1 回までです。塗りを一部消してください</translation>
    </message>
    <message>
        <source>there is no skeleton %1</source>
        <translation>スケルトン %1 はありません</translation>
    </message>
    <message>
        <source>a skeleton takes from 2 to %1 joints</source>
        <translation>スケルトンの関節は 2～%1 個です</translation>
    </message>
    <message>
        <source>there is no swing %1</source>
        <translation>揺れ %1 はありません</translation>
    </message>
    <message>
        <source>that does not cure it, so nothing was changed</source>
        <translation>それでは直らないため、何も変更していません</translation>
    </message>
    <message>
        <source>another group would then come before one that it reads</source>
        <translation>別のグループが、その読み取り元より前に来てしまいます</translation>
    </message>
    <message>
        <source>the list cannot be empty</source>
        <translation>リストは空にできません</translation>
    </message>
    <message>
        <source>one is left as it was</source>
        <translation>1つはそのままにしました</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>it has no physics file yet; pass a path</source>
        <translation>物理演算ファイルがまだありません。パスを指定してください</translation>
    </message>
    <message>
        <source>no model3.json beside it needs the link</source>
        <translation>リンクが必要な model3.json は隣にありません</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Link the Physics</source>
        <translation>物理演算をリンク</translation>
    </message>
    <message>
        <source>the document has a model already</source>
        <translation>ドキュメントにはすでにモデルがあります</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>モデルの指定</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>without a model, only the range of a parameter that a group names can be set</source>
        <translation>モデルがない場合は、グループが使うパラメータの範囲だけを設定できます</translation>
    </message>
    <message>
        <source>Change Parameter</source>
        <translation>パラメータを変更</translation>
    </message>
    <message>
        <source>New Parameter</source>
        <translation>新規パラメータ</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>パラメータを削除</translation>
    </message>
    <message>
        <source>give either before or by</source>
        <translation>before と by のどちらかを指定してください</translation>
    </message>
    <message>
        <source>Move Group</source>
        <translation>グループを移動</translation>
    </message>
    <message>
        <source>Delete Group</source>
        <translation>グループを削除</translation>
    </message>
    <message>
        <source>Restore Generated Values</source>
        <translation>生成時の値に戻す</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>新規グループ</translation>
    </message>
    <message>
        <source>Copy Group</source>
        <translation>グループをコピー</translation>
    </message>
    <message>
        <source>Change Group</source>
        <translation>グループを変更</translation>
    </message>
    <message>
        <source>Reorder the Groups</source>
        <translation>グループを並べ替え</translation>
    </message>
    <message>
        <source>the model has no parameter %1, so the groups that name it are invalid</source>
        <translation>モデルにパラメータ %1 がないため、それを使うグループは無効です</translation>
    </message>
    <message>
        <source>“%1” is switched off, as an imported group drives its output</source>
        <translation>読み込んだグループが同じ出力を動かすため、「%1」をオフにしました</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 の読み込み</translation>
    </message>
    <message>
        <source>Import Physics</source>
        <translation>物理演算の読み込み</translation>
    </message>
    <message>
        <source>there is no preset “%1” of that kind</source>
        <translation>その種類のプリセット「%1」はありません</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>プリセットには名前が必要です</translation>
    </message>
    <message>
        <source>Apply Preset “%1”</source>
        <translation>プリセット「%1」を適用</translation>
    </message>
    <message>
        <source>List the Presets</source>
        <translation>プリセットの一覧</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>プリセットを適用</translation>
    </message>
    <message>
        <source>Add Preset</source>
        <translation>プリセットを追加</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>プリセット名を変更</translation>
    </message>
    <message>
        <source>Delete Preset</source>
        <translation>プリセットを削除</translation>
    </message>
    <message>
        <source>Import Presets</source>
        <translation>プリセットの読み込み</translation>
    </message>
    <message>
        <source>Export Presets</source>
        <translation>プリセットの書き出し</translation>
    </message>
    <message>
        <source>Change Segment</source>
        <translation>段を変更</translation>
    </message>
    <message>
        <source>Add Segment</source>
        <translation>段を追加</translation>
    </message>
    <message>
        <source>Delete Segment</source>
        <translation>段を削除</translation>
    </message>
    <message>
        <source>Move Segment</source>
        <translation>段を移動</translation>
    </message>
    <message>
        <source>“%1” has no such input</source>
        <translation>「%1」にその入力はありません</translation>
    </message>
    <message>
        <source>Add Input</source>
        <translation>入力を追加</translation>
    </message>
    <message>
        <source>Change Input</source>
        <translation>入力を変更</translation>
    </message>
    <message>
        <source>Remove Input</source>
        <translation>入力を削除</translation>
    </message>
    <message>
        <source>Add Output</source>
        <translation>出力を追加</translation>
    </message>
    <message>
        <source>Change Output</source>
        <translation>出力を変更</translation>
    </message>
    <message>
        <source>Remove Output</source>
        <translation>出力を削除</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>役割を変更</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>原画を再読み込み</translation>
    </message>
    <message>
        <source>Mesh density</source>
        <translation>メッシュの密度</translation>
    </message>
    <message>
        <source>Change Mesh Density</source>
        <translation>メッシュの密度を変更</translation>
    </message>
    <message>
        <source>expected %1 offsets, one for each point</source>
        <translation>各点に1つずつ、%1 個のオフセットが必要です</translation>
    </message>
    <message>
        <source>opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>draw order</source>
        <translation>描画順</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>Remove Key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>頂点を移動</translation>
    </message>
    <message>
        <source>Turn or Scale Deformer</source>
        <translation>デフォーマを回転・拡縮</translation>
    </message>
    <message>
        <source>Mirror Keyform</source>
        <translation>キーフォームを反転</translation>
    </message>
    <message>
        <source>Change Keyform</source>
        <translation>キーフォームを変更</translation>
    </message>
    <message>
        <source>give either deformer or part</source>
        <translation>deformer と part のどちらかを指定してください</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no mask</source>
        <translation>「%1」はメッシュではないため、マスクはありません</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>オブジェクト名を変更</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Move Object</source>
        <translation>オブジェクトを移動</translation>
    </message>
    <message>
        <source>Add Warp Deformer</source>
        <translation>ワープデフォーマを追加</translation>
    </message>
    <message>
        <source>Add Rotation Deformer</source>
        <translation>回転デフォーマを追加</translation>
    </message>
    <message>
        <source>Change Mask</source>
        <translation>マスクを変更</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>オブジェクトを削除</translation>
    </message>
    <message>
        <source>Change Object</source>
        <translation>オブジェクトを変更</translation>
    </message>
    <message>
        <source>Add Deformer</source>
        <translation>デフォーマを追加</translation>
    </message>
    <message>
        <source>a skeleton keeps its meshes; delete it, and put a new one</source>
        <translation>スケルトンのメッシュは変更できません。削除して作り直してください</translation>
    </message>
    <message>
        <source>“%1” has a skeleton already</source>
        <translation>「%1」にはすでにスケルトンがあります</translation>
    </message>
    <message>
        <source>Change Skeleton</source>
        <translation>スケルトンを変更</translation>
    </message>
    <message>
        <source>Add Skeleton</source>
        <translation>スケルトンを追加</translation>
    </message>
    <message>
        <source>Remove Skeleton</source>
        <translation>スケルトンを削除</translation>
    </message>
    <message>
        <source>Change Swing</source>
        <translation>揺れを変更</translation>
    </message>
    <message>
        <source>Add Swing</source>
        <translation>揺れを追加</translation>
    </message>
    <message>
        <source>Turn Swing into Keyforms</source>
        <translation>揺れをキーフォームに変換</translation>
    </message>
    <message>
        <source>Remove Swing</source>
        <translation>揺れを削除</translation>
    </message>
    <message>
        <source>Add Simulation</source>
        <translation>シミュレーションを追加</translation>
    </message>
    <message>
        <source>Delete Simulation</source>
        <translation>シミュレーションを削除</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Change Simulation</source>
        <translation>シミュレーションを変更</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Add Collider</source>
        <translation>コライダーを追加</translation>
    </message>
    <message>
        <source>Delete Collider</source>
        <translation>コライダーを削除</translation>
    </message>
    <message>
        <source>Change Collider</source>
        <translation>コライダーを変更</translation>
    </message>
    <message>
        <source>Change Wind</source>
        <translation>風を変更</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>segments</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>mobility</source>
        <translation>揺れやすさ</translation>
    </message>
    <message>
        <source>reaction speed</source>
        <translation>反応速度</translation>
    </message>
    <message>
        <source>convergence speed</source>
        <translation>収束の速さ</translation>
    </message>
    <message>
        <source>%1 of segment %2</source>
        <translation>%2 段目の%1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>influence</source>
        <translation>影響度</translation>
    </message>
    <message>
        <source>invert %1</source>
        <translation>%1 を反転</translation>
    </message>
    <message>
        <source>type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>pendulum no.</source>
        <translation>振り子No</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>free wiring on</source>
        <translation>自由接続オン</translation>
    </message>
    <message>
        <source>free wiring off</source>
        <translation>自由接続オフ</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>add input %1</source>
        <translation>入力 %1 を追加</translation>
    </message>
    <message>
        <source>remove input %1</source>
        <translation>入力 %1 を削除</translation>
    </message>
    <message>
        <source>add output %1</source>
        <translation>出力 %1 を追加</translation>
    </message>
    <message>
        <source>remove output %1</source>
        <translation>出力 %1 を削除</translation>
    </message>
    <message>
        <source>normalization</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Frame rate %1 → %2</source>
        <translation>フレームレート %1 → %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 個のグループ</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 個のオブジェクト</translation>
    </message>
    <message>
        <source>give either take, or source and number</source>
        <translation>take か、source と number のどちらかを指定してください</translation>
    </message>
    <message>
        <source>expected pairs of a time and a value, with the times in order from 0</source>
        <translation>時刻と値の組を、0 から時刻順に並べてください</translation>
    </message>
    <message>
        <source>Record Take</source>
        <translation>テイクを記録</translation>
    </message>
    <message>
        <source>Import Take</source>
        <translation>テイクの読み込み</translation>
    </message>
    <message>
        <source>Keep Take</source>
        <translation>テイクを保持</translation>
    </message>
    <message>
        <source>Rename Take</source>
        <translation>テイク名を変更</translation>
    </message>
    <message>
        <source>Delete Take</source>
        <translation>テイクを削除</translation>
    </message>
    <message>
        <source>Export Take</source>
        <translation>テイクの書き出し</translation>
    </message>
    <message>
        <source>Fit Scale</source>
        <translation>倍率を調整</translation>
    </message>
    <message>
        <source>Refit the groups for %1 fps</source>
        <translation>グループを %1 fps に合わせ直す</translation>
    </message>
    <message>
        <source>Change Frame Rate and Refit</source>
        <translation>フレームレートを変更して再調整</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>シミュレート</translation>
    </message>
    <message>
        <source>Tune the Feel</source>
        <translation>揺れ方を調整</translation>
    </message>
    <message>
        <source>there is not enough memory for that; close other programs and try again</source>
        <translation>メモリが足りません。ほかのプログラムを閉じてからやり直してください</translation>
    </message>
    <message>
        <source>that group is not in the document</source>
        <translation>そのグループはドキュメントにありません</translation>
    </message>
    <message>
        <source>“%1” can have at most %2 segments, and %3 inputs or outputs</source>
        <translation>「%1」の段は %2 個まで、入力と出力は各 %3 個までです</translation>
    </message>
    <message>
        <source>a value of “%1” would be too large, or no number at all</source>
        <translation>「%1」の値が大きすぎるか、数値でなくなります</translation>
    </message>
    <message>
        <source>a generated group goes only with its source; switch it off instead</source>
        <translation>生成されたグループは生成元と一緒にしか削除できません。オフにしてください</translation>
    </message>
    <message>
        <source>only a generated group that has been edited can be restored</source>
        <translation>元に戻せるのは、編集済みの生成グループだけです</translation>
    </message>
    <message>
        <source>that is already the end of the list</source>
        <translation>すでにリストの端です</translation>
    </message>
    <message>
        <source>a custom group has no generator</source>
        <translation>カスタムグループには生成元がありません</translation>
    </message>
    <message>
        <source>the frame rate must be from 0 to %1</source>
        <translation>フレームレートは 0～%1 にしてください</translation>
    </message>
    <message>
        <source>“%1” has no segment %2</source>
        <translation>「%1」に %2 段目はありません</translation>
    </message>
    <message>
        <source>“%1” has only that segment, and a pendulum needs one</source>
        <translation>「%1」の段はそれだけです。振り子には1段は必要です</translation>
    </message>
    <message>
        <source>“%1” has no input %2</source>
        <translation>「%1」に入力 %2 はありません</translation>
    </message>
    <message>
        <source>“%1” has no output %2</source>
        <translation>「%1」に出力 %2 はありません</translation>
    </message>
    <message>
        <source>there is no parameter %1</source>
        <translation>パラメータ %1 はありません</translation>
    </message>
    <message>
        <source>the range of %1 comes from the model</source>
        <translation>%1 の範囲はモデルで決まります</translation>
    </message>
    <message>
        <source>the minimum must be below the maximum</source>
        <translation>最小値は最大値より小さくしてください</translation>
    </message>
    <message>
        <source>a swing or a skeleton finds %1 by its id, so that cannot change</source>
        <translation>揺れまたはスケルトンが %1 を ID で参照しているため、ID は変更できません</translation>
    </message>
    <message>
        <source>“%1” belongs to a swing, a skeleton or a simulation, and goes when that is removed</source>
        <translation>「%1」は揺れ、スケルトン、シミュレーションのいずれかに属しており、それを削除すると一緒に消えます</translation>
    </message>
    <message>
        <source>the project has no take “%1”</source>
        <translation>プロジェクトにテイク「%1」はありません</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>エージェント：%1</translation>
    </message>
    <message>
        <source>the groups or the rig changed while that was waiting its turn, so it was not done; do it again</source>
        <translation>順番を待つ間にグループかリグが変わったため、実行しませんでした。もう一度操作してください</translation>
    </message>
    <message>
        <source>an id takes 1 to %1 bytes, and no control characters</source>
        <translation>ID は 1～%1 バイトで、制御文字は使えません</translation>
    </message>
    <message>
        <source>the range needs room for keys, with the default inside it</source>
        <translation>範囲にはキーを置ける幅が必要で、既定値はその中になければなりません</translation>
    </message>
    <message>
        <source>another parameter has the id %1</source>
        <translation>ID %1 は別のパラメータが使っています</translation>
    </message>
    <message>
        <source>the keys of %1 would come too close together in that range</source>
        <translation>その範囲では %1 のキー同士が近づきすぎます</translation>
    </message>
    <message>
        <source>%1 has blend shapes, so it can have no keys</source>
        <translation>%1 にはブレンドシェイプがあるため、キーは置けません</translation>
    </message>
    <message>
        <source>“%1” has no key on %2 there</source>
        <translation>「%1」には %2 のその位置にキーがありません</translation>
    </message>
    <message>
        <source>a keyform is mirrored across the default of %1, and its range has no other side for this one</source>
        <translation>キーフォームは %1 の既定値を軸に反転しますが、範囲に反対側がありません</translation>
    </message>
    <message>
        <source>“%1” is a part, which has no keyforms</source>
        <translation>「%1」はパーツなので、キーフォームはありません</translation>
    </message>
    <message>
        <source>“%1” is not a rotation deformer</source>
        <translation>「%1」は回転デフォーマではありません</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no draw order</source>
        <translation>「%1」はメッシュではないため、描画順はありません</translation>
    </message>
    <message>
        <source>that angle or scale is beyond what a model can hold</source>
        <translation>その角度または倍率は、モデルで扱える範囲を超えています</translation>
    </message>
    <message>
        <source>“%1” cannot go inside itself</source>
        <translation>「%1」をそれ自身の中には入れられません</translation>
    </message>
    <message>
        <source>“%1” is a part, and only meshes and deformers go into a deformer</source>
        <translation>「%1」はパーツです。デフォーマに入れられるのはメッシュとデフォーマだけです</translation>
    </message>
    <message>
        <source>a mesh cannot mask itself</source>
        <translation>メッシュは自分自身をマスクできません</translation>
    </message>
    <message>
        <source>the old %1 is kept as %2</source>
        <translation>以前の %1 は %2 として残してあります</translation>
    </message>
    <message>
        <source>two different files would be written under this name</source>
        <translation>異なる2つのファイルがこの名前で書き込まれてしまいます</translation>
    </message>
    <message>
        <source>an earlier save or export here was cut short, so the files are back as they were before it</source>
        <translation>ここでの前回の保存または書き出しが途中で終わったため、ファイルをその前の状態に戻しました</translation>
    </message>
    <message>
        <source>an earlier save or export here was cut short, and cannot be cleared up</source>
        <translation>ここでの前回の保存または書き出しが途中で終わっており、後片付けができません</translation>
    </message>
    <message>
        <source>that works only on meshes that were made here from layered art</source>
        <translation>この操作は、ここでレイヤー画像から作ったメッシュにだけ使えます</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>settle time</source>
        <translation>静止までの時間</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>first peak</source>
        <translation>最初のピーク</translation>
    </message>
    <message>
        <source>invalid groups would be left out</source>
        <translation>無効なグループは除外されます</translation>
    </message>
    <message>
        <source>the original model does not have the rig that was edited here</source>
        <translation>元のモデルには、ここで編集したリグがありません</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>the model has no object with the id %1</source>
        <translation>モデルに ID %1 のオブジェクトはありません</translation>
    </message>
    <message>
        <source>a deformer that “%1” needs is hidden or switched off in this pose</source>
        <translation>「%1」に必要なデフォーマが、このポーズでは非表示またはオフです</translation>
    </message>
    <message>
        <source>nothing of the selection is drawn in the default pose</source>
        <translation>既定のポーズでは、選択したものが何も描画されません</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>せん断</translation>
    </message>
    <message>
        <source>bend</source>
        <translation>曲げ</translation>
    </message>
    <message>
        <source>area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>復元力</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>air drag</source>
        <translation>空気抵抗</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>held share</source>
        <translation>固定範囲</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>gusts</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>gust size</source>
        <translation>突風の規模</translation>
    </message>
    <message>
        <source>gust rate</source>
        <translation>突風の頻度</translation>
    </message>
    <message>
        <source>layer shrink</source>
        <translation>層の縮小率</translation>
    </message>
    <message>
        <source>layer strength</source>
        <translation>層の強さ</translation>
    </message>
    <message>
        <source>it has changed on disk since it was read</source>
        <translation>読み込んだ後にディスク上で変更されています</translation>
    </message>
    <message>
        <source>it is outside the model&apos;s folder, %1</source>
        <translation>モデルのフォルダー %1 の外にあります</translation>
    </message>
    <message>
        <source>there is a preset “%1” already</source>
        <translation>プリセット「%1」はすでにあります</translation>
    </message>
    <message>
        <source>the write failed, and the old files could not all be put back yet; they will be when this folder is next opened</source>
        <translation>書き込みに失敗し、元のファイルをまだすべては戻せていません。次にこのフォルダーを開いたときに戻します</translation>
    </message>
    <message>
        <source>%1 outputs have scale 0, so they stay still</source>
        <translation>%1 個の出力は倍率が 0 のため、動きません</translation>
    </message>
    <message>
        <source>%1 outputs stay still, whichever of their inputs moves</source>
        <translation>%1 個の出力は、どの入力を動かしても動きません</translation>
    </message>
    <message>
        <source>%1 groups swing far past the ends of their parameters, and stick there</source>
        <translation>%1 個のグループがパラメータの端を大きく超えて揺れ、そこに張り付きます</translation>
    </message>
    <message>
        <source>%1 groups loop over the top, so their outputs jump from end to end</source>
        <translation>%1 個のグループが一回転するため、出力が端から端へ飛びます</translation>
    </message>
    <message>
        <source>%1 groups go on swinging long after the motion has ended</source>
        <translation>%1 個のグループが、動きが終わった後も長く揺れ続けます</translation>
    </message>
    <message>
        <source>%1 groups swing differently on a slow or uneven display</source>
        <translation>%1 個のグループは、遅い画面や不安定な画面では揺れ方が変わります</translation>
    </message>
    <message>
        <source>%1 outputs shape no mesh, and no group reads them</source>
        <translation>%1 個の出力はどのメッシュも変形せず、どのグループにも読まれません</translation>
    </message>
    <message>
        <source>%1 outputs override a parameter that face tracking sets</source>
        <translation>%1 個の出力が、フェイストラッキングの動かすパラメータを上書きします</translation>
    </message>
    <message>
        <source>%1 outputs override a parameter that a motion or an expression sets</source>
        <translation>%1 個の出力が、モーションや表情の動かすパラメータを上書きします</translation>
    </message>
    <message>
        <source>%1 outputs wipe out what an earlier group writes</source>
        <translation>%1 個の出力が、前のグループの書いた値を消します</translation>
    </message>
    <message>
        <source>%1 outputs blend into what an earlier group writes</source>
        <translation>%1 個の出力が、前のグループの書いた値に混ざります</translation>
    </message>
    <message>
        <source>%1 inputs are driven later in the list, so they miss that swing</source>
        <translation>%1 個の入力はリストの後ろで動かされるため、その揺れを受け取れません</translation>
    </message>
    <message>
        <source>%1 groups name a parameter that the model lacks</source>
        <translation>%1 個のグループが、モデルにないパラメータを使っています</translation>
    </message>
    <message>
        <source>%1 things name ids that the model lacks, and nothing happens for those</source>
        <translation>%1 件がモデルにない ID を指しており、その部分では何も起きません</translation>
    </message>
    <message>
        <source>%1 motions have their curves out of order, so only some of them play</source>
        <translation>%1 個のモーションでカーブの順序が違うため、一部しか再生されません</translation>
    </message>
    <message>
        <source>%1 sounds are missing</source>
        <translation>%1 個の音声がありません</translation>
    </message>
    <message>
        <source>%1 motions are missing or damaged, and never play</source>
        <translation>%1 個のモーションがないか壊れており、再生されません</translation>
    </message>
    <message>
        <source>%1 textures are missing or damaged</source>
        <translation>%1 個のテクスチャがないか壊れています</translation>
    </message>
    <message>
        <source>the EyeBlink and LipSync groups are empty, so the model neither blinks nor moves its lips by itself</source>
        <translation>EyeBlink と LipSync のグループが空のため、モデルは自動でまばたきも口パクもしません</translation>
    </message>
    <message>
        <source>%1 findings like this one</source>
        <translation>同様の指摘が %1 件</translation>
    </message>
    <message>
        <source>the curves are not in the order Model, Parameter, PartOpacity, so runtimes stop at the first that is out of order</source>
        <translation>カーブが Model、Parameter、PartOpacity の順になっていないため、ランタイムは順序の違う最初のカーブで止まります</translation>
    </message>
    <message>
        <source>a curve has the Target %1, which does not exist, so that curve does nothing</source>
        <translation>カーブの Target %1 は存在しないため、そのカーブは何もしません</translation>
    </message>
    <message>
        <source>PhysicsDictionary names fewer groups than there are, on which Unity&apos;s importer fails</source>
        <translation>PhysicsDictionary のグループ数が実際より少なく、Unity のインポーターが失敗します</translation>
    </message>
    <message>
        <source>%1 has data for the meshes %2, which the model lacks, so the host never gets it</source>
        <translation>%1 にはモデルにないメッシュ %2 のデータがあり、ホストには届きません</translation>
    </message>
    <message>
        <source>the user data %1 is missing, so the host gets none</source>
        <translation>ユーザーデータ %1 がないため、ホストには何も届きません</translation>
    </message>
    <message>
        <source>the user data cannot be read, so the host gets none</source>
        <translation>ユーザーデータを読めないため、ホストには何も届きません</translation>
    </message>
    <message>
        <source>%1 does not name %2, which lies beside it, so nothing swings</source>
        <translation>%1 が隣にある %2 を指定していないため、何も揺れません</translation>
    </message>
    <message>
        <source>a texture is white, or the model does not load</source>
        <translation>テクスチャが白くなるか、モデルが読み込まれません</translation>
    </message>
    <message>
        <source>a motion never plays</source>
        <translation>再生されないモーションがあります</translation>
    </message>
    <message>
        <source>an expression never shows</source>
        <translation>表示されない表情があります</translation>
    </message>
    <message>
        <source>nothing swings</source>
        <translation>何も揺れません</translation>
    </message>
    <message>
        <source>the native runtime drops this file without a word, so it does nothing</source>
        <translation>ネイティブランタイムはこのファイルを黙って捨てるため、何の効果もありません</translation>
    </message>
    <message>
        <source>some runtimes may not read this file</source>
        <translation>このファイルを読めないランタイムがあるかもしれません</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Fill It</source>
        <translation>設定する</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Write It Lower</source>
        <translation>低いバージョンで書く</translation>
    </message>
    <message>
        <source>Use the Nearest Blend Modes</source>
        <translation>最も近い描画モードにする</translation>
    </message>
    <message>
        <source>version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Rewrite the Name</source>
        <translation>名前を書き直す</translation>
    </message>
    <message>
        <source>Link It</source>
        <translation>リンクする</translation>
    </message>
    <message>
        <source>no physics</source>
        <translation>物理演算なし</translation>
    </message>
    <message>
        <source>Recount</source>
        <translation>数え直す</translation>
    </message>
    <message>
        <source>Sort the Curves</source>
        <translation>カーブを並べ替え</translation>
    </message>
    <message>
        <source>the same curves, in the order that runtimes need</source>
        <translation>同じカーブを、ランタイムが求める順に並べます</translation>
    </message>
    <message>
        <source>Rewrite It</source>
        <translation>書き直す</translation>
    </message>
    <message>
        <source>the same values, laid out as Cubism Editor does</source>
        <translation>同じ値を、Cubism Editor と同じ書式で書きます</translation>
    </message>
    <message>
        <source>each group without a name gets its id as one</source>
        <translation>名前のないグループには ID を名前として付けます</translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>修復しました</translation>
    </message>
    <message>
        <source>widest bend %1° → %2°</source>
        <translation>最大の曲がり %1° → %2°</translation>
    </message>
    <message>
        <source>lasting swing %1% → %2%</source>
        <translation>残る揺れ %1% → %2%</translation>
    </message>
    <message>
        <source>peak %1% → %2%</source>
        <translation>ピーク %1% → %2%</translation>
    </message>
    <message>
        <source>the expression “%1” sets %2, which the model lacks, so nothing happens there</source>
        <translation>表情「%1」はモデルにない %2 を設定するため、その部分では何も起きません</translation>
    </message>
    <message>
        <source>the motion “%1” moves %2, which the model lacks, so nothing happens there</source>
        <translation>モーション「%1」はモデルにない %2 を動かすため、その部分では何も起きません</translation>
    </message>
    <message>
        <source>the %1 switches the parts %2, which the model lacks, so nothing happens there</source>
        <translation>%1 はモデルにないパーツ %2 を切り替えるため、その部分では何も起きません</translation>
    </message>
    <message>
        <source>the hit area “%1” is the mesh %2, which the model lacks, so touching it does nothing</source>
        <translation>当たり判定「%1」はモデルにないメッシュ %2 を指すため、触れても何も起きません</translation>
    </message>
    <message>
        <source>the group %1 lists %2, which the model lacks, so nothing happens there</source>
        <translation>グループ %1 にはモデルにない %2 があり、その部分では何も起きません</translation>
    </message>
    <message>
        <source>the EyeBlink group is empty, so the model does not blink by itself</source>
        <translation>EyeBlink グループが空のため、モデルは自動でまばたきしません</translation>
    </message>
    <message>
        <source>the LipSync group is empty, so the mouth does not follow speech</source>
        <translation>LipSync グループが空のため、口が音声に合わせて動きません</translation>
    </message>
    <message>
        <source>Cubism Core %1 loads the moc3 and poses it as Furiko does: in %4 poses the worst difference is %2 pixels, and %3 in opacity</source>
        <translation>Cubism Core %1 は moc3 を読み込み、Furiko と同じポーズになります。%4 個のポーズで最大の差は %2 ピクセル、不透明度で %3 です</translation>
    </message>
    <message>
        <source>Cubism Core %1 poses the model otherwise than Furiko does, as at the mesh %5: in %4 poses the worst difference is %2 pixels, and %3 in opacity</source>
        <translation>Cubism Core %1 では、メッシュ %5 などが Furiko と違うポーズになります。%4 個のポーズで最大の差は %2 ピクセル、不透明度で %3 です</translation>
    </message>
    <message>
        <source>this cannot be loaded as a Cubism Core library: %1</source>
        <translation>Cubism Core ライブラリとして読み込めません：%1</translation>
    </message>
    <message>
        <source>Cubism Core %1 refuses the moc3 in %2, so the model does not load there</source>
        <translation>Cubism Core %1 が %2 で moc3 を拒否するため、そこではモデルを読み込めません</translation>
    </message>
    <message>
        <source>Cubism Core %1 loads moc3 versions up to %2, and this one has version %3</source>
        <translation>Cubism Core %1 が読み込める moc3 はバージョン %2 までですが、これはバージョン %3 です</translation>
    </message>
    <message>
        <source>Cubism Core crashed or stopped answering</source>
        <translation>Cubism Core がクラッシュしたか、応答しなくなりました</translation>
    </message>
    <message>
        <source>Cubism Core finds other objects or vertices in the moc3 than Furiko does</source>
        <translation>Cubism Core が moc3 から読み取るオブジェクトや頂点が、Furiko と異なります</translation>
    </message>
    <message>
        <source>physics runs last and overrides %1, so what face tracking sets there is lost or jitters</source>
        <translation>物理演算は最後に実行されて %1 を上書きするため、フェイストラッキングの値は失われるか、ぶれます</translation>
    </message>
    <message>
        <source>physics runs last and overrides %1, so what “%2” does with it is lost</source>
        <translation>物理演算は最後に実行されて %1 を上書きするため、「%2」による動きは失われます</translation>
    </message>
    <message>
        <source>the moc3 has version %1, which takes Cubism Core %2 or later; in Core %3 the model does not load</source>
        <translation>moc3 はバージョン %1 で、Cubism Core %2 以降が必要です。Core %3 ではモデルを読み込めません</translation>
    </message>
    <message>
        <source>the meshes use %1 different lists of masks; beyond %2 the clipping is wrong, unless the host adds mask buffers</source>
        <translation>メッシュが %1 通りのマスクの組み合わせを使っています。%2 を超えると、ホストがマスクバッファを増やさない限りクリッピングが崩れます</translation>
    </message>
    <message>
        <source>the texture is %1×%2, and many phones load none over 8192</source>
        <translation>テクスチャは %1×%2 です。多くのスマートフォンは 8192 を超えるものを読み込めません</translation>
    </message>
    <message>
        <source>the texture is %1×%2, and WebGL 1 has mipmaps only for powers of two, so it shimmers when it is drawn small</source>
        <translation>テクスチャは %1×%2 です。WebGL 1 のミップマップは 2 のべき乗に限られるため、小さく描くとちらつきます</translation>
    </message>
    <message>
        <source>“%1” is glued to “%2”, which is switched off in some poses; runtimes may differ in where they draw it then</source>
        <translation>「%1」は、ポーズによってオフになる「%2」にグルーされています。そのときの位置はランタイムによって異なることがあります</translation>
    </message>
    <message>
        <source>the rotation “%1” is in the warp “%2”, which is collapsed in some poses; runtimes may differ in how they turn it then</source>
        <translation>回転「%1」は、ポーズによって潰れるワープ「%2」の中にあります。そのときの回転はランタイムによって異なることがあります</translation>
    </message>
    <message>
        <source>%1 stays still, whichever of its inputs moves</source>
        <translation>%1 は、どの入力を動かしても動きません</translation>
    </message>
    <message>
        <source>%1 has scale 0, so it stays still</source>
        <translation>%1 は倍率が 0 のため、動きません</translation>
    </message>
    <message>
        <source>--core needs a model, and this has none</source>
        <translation>--core にはモデルが必要ですが、これにはありません</translation>
    </message>
    <message>
        <source>the check has no such finding now; run it again</source>
        <translation>その指摘は現在ありません。もう一度チェックしてください</translation>
    </message>
    <message>
        <source>no fix for that would do more good than harm</source>
        <translation>害より益の大きい修正はありません</translation>
    </message>
    <message>
        <source>an error cannot be marked as intended</source>
        <translation>エラーは意図どおりにできません</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1（%2 件）</translation>
    </message>
    <message>
        <source>Repair the Files</source>
        <translation>ファイルを修復</translation>
    </message>
    <message>
        <source>Mark as Intended</source>
        <translation>意図どおりにする</translation>
    </message>
    <message>
        <source>Mark as Not Intended</source>
        <translation>意図どおりを解除</translation>
    </message>
    <message>
        <source>Change the Target</source>
        <translation>納品先を変更</translation>
    </message>
    <message>
        <source>the model was not tried in Cubism Core</source>
        <translation>モデルを Cubism Core で試せませんでした</translation>
    </message>
    <message>
        <source>the inputs and outputs of %1 went with it; groups affected: %2</source>
        <translation>%1 の入力と出力も一緒に削除しました。影響を受けたグループ：%2</translation>
    </message>
    <message>
        <source>two groups would have the id %1, and streaming apps tell groups apart by id</source>
        <translation>2つのグループが同じ ID %1 になります。配信アプリはグループを ID で区別します</translation>
    </message>
    <message>
        <source>“%1” has a key there already</source>
        <translation>「%1」にはすでにそこにキーがあります</translation>
    </message>
    <message>
        <source>the other side of “%1” is a mirror of this pose already</source>
        <translation>「%1」の反対側はすでにこのポーズの反転です</translation>
    </message>
    <message>
        <source>add a key on %1 at %2</source>
        <translation>%1 の %2 にキーを追加</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it has no blend mode</source>
        <translation>「%1」はメッシュではないため、描画モードはありません</translation>
    </message>
    <message>
        <source>Change Blend Mode</source>
        <translation>描画モードを変更</translation>
    </message>
    <message>
        <source>the archive would unpack to over %1 MB, which is the limit</source>
        <translation>アーカイブを展開すると上限の %1 MB を超えます</translation>
    </message>
    <message>
        <source>the archive names a path outside itself: %1</source>
        <translation>アーカイブが自身の外のパスを指しています：%1</translation>
    </message>
    <message>
        <source>the archive has too many files; the limit is %1</source>
        <translation>アーカイブのファイルが多すぎます。上限は %1 です</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2, in another Unicode form or case; Linux, Android and the web will not find it</source>
        <translation>%1 と指定されていますが、ファイルは Unicode の形式か大文字小文字が異なる %2 です。Linux、Android、Web では見つかりません</translation>
    </message>
    <message>
        <source>it names %1 with a backslash, which works only on Windows</source>
        <translation>%1 がバックスラッシュで指定されており、Windows でしか動きません</translation>
    </message>
    <message>
        <source>it names %1, but the file is %2; only a web server will find it</source>
        <translation>%1 と指定されていますが、ファイルは %2 です。見つけられるのは Web サーバーだけです</translation>
    </message>
    <message>
        <source>the %1 is damaged or cut off</source>
        <translation>%1 が壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>the picture is too large; the limit is %1 pixels each way</source>
        <translation>画像が大きすぎます。上限は縦横 %1 ピクセルです</translation>
    </message>
    <message>
        <source>the file would be too large to be read again; the limits are %1 MB and %2 values</source>
        <translation>ファイルが大きくなりすぎ、再び読み込めません。上限は %1 MB、値 %2 個です</translation>
    </message>
    <message>
        <source>the name must end in physics3.json, model3.json, .zip or .furiko</source>
        <translation>名前の末尾は physics3.json、model3.json、.zip、.furiko のいずれかにしてください</translation>
    </message>
    <message>
        <source>these files lie with the model but are not delivered: %1</source>
        <translation>次のファイルはモデルと同じ場所にありますが、納品には含めません：%1</translation>
    </message>
    <message>
        <source>a file of the model is left out</source>
        <translation>モデルのファイルを1つ除外しました</translation>
    </message>
    <message>
        <source>%1 lay outside the model&apos;s folder, and is delivered as %2</source>
        <translation>%1 はモデルのフォルダーの外にあったため、%2 として納品します</translation>
    </message>
    <message>
        <source>another model here has its own %1, so this one&apos;s is called %2</source>
        <translation>ここにある別のモデルが %1 を使っているため、こちらは %2 という名前にします</translation>
    </message>
    <message>
        <source>the zip has no model3.json and no moc3</source>
        <translation>zip に model3.json も moc3 もありません</translation>
    </message>
    <message>
        <source>the zip has %1 models, and %2 was opened; unpack it to open another</source>
        <translation>zip には %1 個のモデルがあり、%2 を開きました。ほかを開くには展開してください</translation>
    </message>
    <message>
        <source>no model3.json names it, so its textures and other files were found by their names; an export has one</source>
        <translation>これを指定する model3.json がないため、テクスチャなどは名前から探しました。書き出すと model3.json が付きます</translation>
    </message>
    <message>
        <source>the folder has no model3.json and no moc3</source>
        <translation>フォルダーに model3.json も moc3 もありません</translation>
    </message>
    <message>
        <source>the folder has %1 %2 files; open the one that you mean</source>
        <translation>フォルダーに %2 が %1 個あります。目的のものを開いてください</translation>
    </message>
    <message>
        <source>the layer “%1” has the blend mode %2, which Cubism Core 5 lacks, so it gets the nearest that every runtime has: %3</source>
        <translation>レイヤー「%1」の描画モード %2 は Cubism Core 5 にないため、どのランタイムにもある最も近いモード %3 にします</translation>
    </message>
    <message>
        <source>Cubism runtimes may not read this file until it is repaired</source>
        <translation>修復するまで、Cubism ランタイムはこのファイルを読めないかもしれません</translation>
    </message>
    <message>
        <source>it names %1, which is missing wherever the folder alone is sent; an export to another folder brings it in</source>
        <translation>%1 を指定していますが、フォルダーだけを送った先にはありません。別のフォルダーに書き出すと中に取り込まれます</translation>
    </message>
    <message>
        <source>a file could not be repaired</source>
        <translation>修復できないファイルがありました</translation>
    </message>
    <message>
        <source>“%1” has no output to be named after</source>
        <translation>「%1」には名前の元になる出力がありません</translation>
    </message>
    <message>
        <source>Name Groups by What They Move</source>
        <translation>動かすものでグループに名前を付ける</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>amount ×%1</source>
        <translation>量 ×%1</translation>
    </message>
    <message>
        <source>speed ×%1</source>
        <translation>速さ ×%1</translation>
    </message>
    <message>
        <source>bounce ×%1</source>
        <translation>弾み ×%1</translation>
    </message>
    <message>
        <source>Adjust the Feel</source>
        <translation>揺れ心地を調整</translation>
    </message>
    <message>
        <source>choose at least one parameter for it to move</source>
        <translation>動かすパラメータを 1 つ以上選んでください</translation>
    </message>
    <message>
        <source>choose the parameter that it reads</source>
        <translation>読み取るパラメータを選んでください</translation>
    </message>
    <message>
        <source>this recipe reads %1, which the model does not have</source>
        <translation>このレシピは %1 を読みますが、モデルにありません</translation>
    </message>
    <message>
        <source>%1 can be used only once here</source>
        <translation>ここでは %1 は 1 回しか使えません</translation>
    </message>
    <message>
        <source>“%1” drives %2 already</source>
        <translation>「%1」がすでに %2 を動かしています</translation>
    </message>
    <message>
        <source>the clip shows the first %1 seconds of the take</source>
        <translation>クリップはテイクの最初の %1 秒です</translation>
    </message>
    <message>
        <source>Export Clip</source>
        <translation>クリップを書き出す</translation>
    </message>
    <message>
        <source>reaches %1%, was %2%</source>
        <translation>振れ幅 %1%（以前は %2%）</translation>
    </message>
    <message>
        <source>peaks after %1 s, was %2 s</source>
        <translation>ピークまで %1 秒（以前は %2 秒）</translation>
    </message>
    <message>
        <source>swings once in %1 s, was %2 s</source>
        <translation>周期 %1 秒（以前は %2 秒）</translation>
    </message>
    <message>
        <source>takes over 6 s to settle, was %1 s</source>
        <translation>静止まで 6 秒以上（以前は %1 秒）</translation>
    </message>
    <message>
        <source>settles in %1 s, was over 6 s</source>
        <translation>%1 秒で静止（以前は 6 秒以上）</translation>
    </message>
    <message>
        <source>settles in %1 s, was %2 s</source>
        <translation>%1 秒で静止（以前は %2 秒）</translation>
    </message>
    <message>
        <source>no longer moves</source>
        <translation>動かなくなりました</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>feels the same</source>
        <translation>揺れ方は同じ</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>is added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>is switched on</source>
        <translation>オンに変更</translation>
    </message>
    <message>
        <source>is switched off</source>
        <translation>オフに変更</translation>
    </message>
    <message>
        <source>is removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>give either state, or path and revision</source>
        <translation>state か、path と revision のどちらかを指定してください</translation>
    </message>
    <message>
        <source>out of the folder</source>
        <translation>フォルダーから出す</translation>
    </message>
    <message>
        <source>into the folder %1</source>
        <translation>フォルダー %1 へ</translation>
    </message>
    <message>
        <source>the clipboard holds no group; copy one first</source>
        <translation>クリップボードにグループがありません。先にコピーしてください</translation>
    </message>
    <message>
        <source>the copied group does not move, so it has no feel</source>
        <translation>コピーしたグループは動かないため、揺れ方がありません</translation>
    </message>
    <message>
        <source>that pendulum was tuned at another frame rate, so it swings differently here; paste its feel to match it</source>
        <translation>この振り子は別のフレームレートで調整されたため、揺れ方が変わります。合わせるには揺れ方を貼り付けてください</translation>
    </message>
    <message>
        <source>“%1” cannot quite take that feel, and has the nearest one</source>
        <translation>「%1」はその揺れ方にできないため、最も近いものにしました</translation>
    </message>
    <message>
        <source>Paste Feel</source>
        <translation>揺れ方を貼り付け</translation>
    </message>
    <message>
        <source>Paste Inputs</source>
        <translation>入力を貼り付け</translation>
    </message>
    <message>
        <source>Paste Pendulum</source>
        <translation>振り子を貼り付け</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Link as a Family</source>
        <translation>ファミリーとしてリンク</translation>
    </message>
    <message>
        <source>Leave the Family</source>
        <translation>ファミリーから外す</translation>
    </message>
    <message>
        <source>Override a Value</source>
        <translation>値を個別に設定</translation>
    </message>
    <message>
        <source>Follow the Master</source>
        <translation>マスターに従う</translation>
    </message>
    <message>
        <source>Suggest Families</source>
        <translation>ファミリーを提案</translation>
    </message>
    <message>
        <source>Sort into Folders</source>
        <translation>フォルダーに整理</translation>
    </message>
    <message>
        <source>the model has no parameter %1, so the imported groups do without it</source>
        <translation>モデルにパラメータ %1 がないため、読み込んだグループはそれを使いません</translation>
    </message>
    <message>
        <source>this recipe does not take it</source>
        <translation>このレシピでは指定できません</translation>
    </message>
    <message>
        <source>New from Recipe</source>
        <translation>レシピから作成</translation>
    </message>
    <message>
        <source>a family needs another group besides its master</source>
        <translation>ファミリーにはマスター以外のグループが必要です</translation>
    </message>
    <message>
        <source>none of these groups is in a family</source>
        <translation>どのグループもファミリーに入っていません</translation>
    </message>
    <message>
        <source>none of these groups follows a master</source>
        <translation>どのグループもマスターに従っていません</translation>
    </message>
    <message>
        <source>these groups move no named part, and their parameters are in no folder</source>
        <translation>これらのグループはパーツを動かさず、パラメータもフォルダーに入っていません</translation>
    </message>
    <message>
        <source>none of these groups feeds another</source>
        <translation>ほかのグループにつながるグループがありません</translation>
    </message>
    <message>
        <source>Long chain</source>
        <translation>長いチェーン</translation>
    </message>
    <message>
        <source>A lock, a braid or a tail that bends along its length, with a segment for each parameter.</source>
        <translation>全体がしなる髪の房、三つ編み、しっぽ。パラメータごとに 1 段になります。</translation>
    </message>
    <message>
        <source>Parameters, from the root to the tip</source>
        <translation>パラメータ（根元から先端へ）</translation>
    </message>
    <message>
        <source>The eyes wobble after a blink, and the highlights a moment later.</source>
        <translation>まばたきの後に瞳が揺れ、少し遅れてハイライトが揺れます。</translation>
    </message>
    <message>
        <source>Eye shape</source>
        <translation>瞳の形</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>ハイライト</translation>
    </message>
    <message>
        <source>Vertical bounce</source>
        <translation>縦揺れ</translation>
    </message>
    <message>
        <source>Something soft bobs when the head or the body rises and falls.</source>
        <translation>頭や体の上下に合わせて、やわらかいものが弾みます。</translation>
    </message>
    <message>
        <source>Parameters that bounce</source>
        <translation>弾むパラメータ</translation>
    </message>
    <message>
        <source>Delayed follow</source>
        <translation>遅れて追従</translation>
    </message>
    <message>
        <source>One parameter copies another a moment late, as the body follows the head.</source>
        <translation>体が頭を追うように、パラメータが少し遅れて別のパラメータに従います。</translation>
    </message>
    <message>
        <source>Parameters that follow</source>
        <translation>追従するパラメータ</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>追従元</translation>
    </message>
    <message>
        <source>Ear twitch</source>
        <translation>耳のぴくつき</translation>
    </message>
    <message>
        <source>The ears give a quick flick on each blink.</source>
        <translation>まばたきのたびに耳がぴくっと動きます。</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>スカート</translation>
    </message>
    <message>
        <source>A skirt sways with the body and flares when it drops.</source>
        <translation>スカートが体に合わせて揺れ、体が沈むと広がります。</translation>
    </message>
    <message>
        <source>Sideways, from the waist to the hem</source>
        <translation>横揺れ（腰から裾へ）</translation>
    </message>
    <message>
        <source>Pendant</source>
        <translation>ペンダント</translation>
    </message>
    <message>
        <source>An earring or a charm hangs straight down and swings for a long time.</source>
        <translation>イヤリングや飾りが真下に垂れ、長く揺れます。</translation>
    </message>
    <message>
        <source>Swing with a switch</source>
        <translation>スイッチ付きの揺れ</translation>
    </message>
    <message>
        <source>A swing that stops while a toggle is at the end away from its default.</source>
        <translation>切り替えパラメータが既定値と反対の端にある間、揺れが止まります。</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>切り替え</translation>
    </message>
    <message>
        <source>it is too weak to see at real head movement: %1 moves by %2% at most</source>
        <translation>実際の頭の動きでは弱すぎて見えません。%1 の動きは最大 %2% です</translation>
    </message>
    <message>
        <source>%1 trembles by %2% from tracker noise, while the head keeps still</source>
        <translation>頭が止まっていても、トラッカーのノイズで %1 が %2% 震えます</translation>
    </message>
    <message>
        <source>the name must end in .csv, motion3.json or .furiko</source>
        <translation>名前の末尾は .csv、motion3.json、.furiko のいずれかにしてください</translation>
    </message>
    <message>
        <source>no tracking input is mapped to any of its parameters</source>
        <translation>どのパラメータにもトラッキング入力が割り当てられていません</translation>
    </message>
    <message>
        <source>--seconds takes a number</source>
        <translation>--seconds には数値を指定してください</translation>
    </message>
    <message>
        <source>all scales ×%1</source>
        <translation>すべての倍率 ×%1</translation>
    </message>
    <message>
        <source>returns without swinging; one swing took %1 s</source>
        <translation>揺れずに戻ります（以前は 1 往復 %1 秒）</translation>
    </message>
    <message>
        <source>swings once in %1 s; it returned without swinging</source>
        <translation>1 往復 %1 秒で揺れます（以前は揺れずに戻りました）</translation>
    </message>
    <message>
        <source>swings, and was still before</source>
        <translation>揺れます（以前は静止）</translation>
    </message>
    <message>
        <source>its order against a group that feeds it</source>
        <translation>入力元のグループとの順序</translation>
    </message>
    <message>
        <source>even after the refit these groups swing noticeably differently, as the file was tuned at another frame rate: %1</source>
        <translation>ファイルが別のフレームレートで調整されていたため、再調整後も次のグループは揺れ方が目に見えて異なります: %1</translation>
    </message>
    <message>
        <source>this needs a take of a face: one that was recorded from a tracker, or one such as Talking</source>
        <translation>顔のテイクが必要です。トラッカーから録画したものか、「会話」などを使ってください</translation>
    </message>
    <message>
        <source>no face came in that time; %1 packets were taken and %2 dropped</source>
        <translation>時間内に顔が届きませんでした。受信 %1 パケット、破棄 %2 パケット</translation>
    </message>
    <message>
        <source>%1 packets were dropped, as malformed or from another address</source>
        <translation>不正な形式または別のアドレスからの %1 パケットを破棄しました</translation>
    </message>
    <message>
        <source>nothing is mapped to %1</source>
        <translation>%1 には何も割り当てられていません</translation>
    </message>
    <message>
        <source>VTube Studio plays at 30, 60 or 120 fps, or at its own rate, which is 0</source>
        <translation>VTube Studio のレートは 30、60、120 fps、またはアプリと同じ（0）です</translation>
    </message>
    <message>
        <source>a model has at most %1 mappings</source>
        <translation>モデルの割り当ては最大 %1 個です</translation>
    </message>
    <message>
        <source>Change Mapping</source>
        <translation>割り当てを変更</translation>
    </message>
    <message>
        <source>Delete Mapping</source>
        <translation>割り当てを削除</translation>
    </message>
    <message>
        <source>Change VTube Studio&apos;s Physics Settings</source>
        <translation>VTube Studio の物理演算設定を変更</translation>
    </message>
    <message>
        <source>Fold Multipliers into Groups</source>
        <translation>乗数をグループに取り込む</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s folder was not found in Steam; name its folder Live2DModels</source>
        <translation>Steam に VTube Studio のフォルダが見つかりません。Live2DModels フォルダを指定してください</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>そのフォルダはありません</translation>
    </message>
    <message>
        <source>this model has no folder of its own yet; export it whole, or install it into VTube Studio</source>
        <translation>このモデルにはまだフォルダがありません。モデル全体を書き出すか、VTube Studio にインストールしてください</translation>
    </message>
    <message>
        <source>Install into VTube Studio</source>
        <translation>VTube Studio にインストール</translation>
    </message>
    <message>
        <source>Save into the Model</source>
        <translation>モデルに保存</translation>
    </message>
    <message>
        <source>this model was not found among VTube Studio&apos;s; use File ▸ Install into VTube Studio first</source>
        <translation>このモデルは VTube Studio に見つかりません。先に ファイル ▸ VTube Studio にインストール を実行してください</translation>
    </message>
    <message>
        <source>VTube Studio does not list this model; if it was just installed, restart VTube Studio</source>
        <translation>VTube Studio の一覧にこのモデルがありません。インストール直後なら VTube Studio を再起動してください</translation>
    </message>
    <message>
        <source>it names no physics file; use File ▸ Install into VTube Studio first</source>
        <translation>物理演算ファイルが指定されていません。先に ファイル ▸ VTube Studio にインストール を実行してください</translation>
    </message>
    <message>
        <source>VTube Studio has loaded the model, but without its physics</source>
        <translation>VTube Studio はモデルを読み込みましたが、物理演算は読み込めませんでした</translation>
    </message>
    <message>
        <source>the physics is written, but the model was not loaded again</source>
        <translation>物理演算は書き込みましたが、モデルは再読み込みされませんでした</translation>
    </message>
    <message>
        <source>only the first %1 seconds of the take were played</source>
        <translation>テイクの最初の %1 秒だけを再生しました</translation>
    </message>
    <message>
        <source>Connect to VTube Studio</source>
        <translation>VTube Studio に接続</translation>
    </message>
    <message>
        <source>Send to VTube Studio</source>
        <translation>VTube Studio に送信</translation>
    </message>
    <message>
        <source>Restore the Original</source>
        <translation>オリジナルを復元</translation>
    </message>
    <message>
        <source>Play in VTube Studio</source>
        <translation>VTube Studio で再生</translation>
    </message>
    <message>
        <source>VTube Studio has no multiplier for these groups</source>
        <translation>これらのグループには VTube Studio の乗数がありません</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>%1 more multipliers</source>
        <translation>ほか %1 個の乗数</translation>
    </message>
    <message>
        <source>VTube Studio has the physics of this model switched off.</source>
        <translation>VTube Studio ではこのモデルの物理演算がオフです。</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>強さ %1</translation>
    </message>
    <message>
        <source>wind %1 (not shown here)</source>
        <translation>風 %1（ここでは再現されません）</translation>
    </message>
    <message>
        <source>legacy physics (not shown here)</source>
        <translation>旧式の物理演算（ここでは再現されません）</translation>
    </message>
    <message>
        <source>its own frame rate</source>
        <translation>アプリのフレームレート</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>VTube Studio plays this at %1.</source>
        <translation>VTube Studio では %1 で再生されます。</translation>
    </message>
    <message>
        <source>VTube Studio plays this at %1, with %2.</source>
        <translation>VTube Studio では %1、%2 で再生されます。</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s settings are passed over, and the default mappings are used</source>
        <translation>VTube Studio の設定は使わず、既定の割り当てを使います</translation>
    </message>
    <message>
        <source>“%1” is not an address that can be found</source>
        <translation>アドレス「%1」が見つかりません</translation>
    </message>
    <message>
        <source>port %1 cannot be listened on: %2</source>
        <translation>ポート %1 で待ち受けできません: %2</translation>
    </message>
    <message>
        <source>this source is taken only from this computer, so it has no other address</source>
        <translation>このソースはこのコンピュータからのみ受信するため、ほかのアドレスは指定できません</translation>
    </message>
    <message>
        <source>VTube Studio does not answer; start it, and switch on “Allow Plugin API access” in its settings</source>
        <translation>VTube Studio が応答しません。起動して、設定で「Allow Plugin API access」をオンにしてください</translation>
    </message>
    <message>
        <source>switch on “Allow Plugin API access” in VTube Studio&apos;s settings</source>
        <translation>VTube Studio の設定で「Allow Plugin API access」をオンにしてください</translation>
    </message>
    <message>
        <source>VTube Studio has stopped answering</source>
        <translation>VTube Studio が応答しなくなりました</translation>
    </message>
    <message>
        <source>what answers on that port does not speak VTube Studio&apos;s API</source>
        <translation>そのポートで応答しているのは VTube Studio の API ではありません</translation>
    </message>
    <message>
        <source>VTube Studio is still asking whether to allow a plugin; answer it first</source>
        <translation>VTube Studio がプラグインの許可を確認中です。先にそちらに答えてください</translation>
    </message>
    <message>
        <source>no model is loaded in VTube Studio</source>
        <translation>VTube Studio にモデルが読み込まれていません</translation>
    </message>
    <message>
        <source>another plugin is moving the model in VTube Studio</source>
        <translation>VTube Studio で別のプラグインがモデルを動かしています</translation>
    </message>
    <message>
        <source>VTube Studio refuses, with error %1</source>
        <translation>VTube Studio がエラー %1 で拒否しました</translation>
    </message>
    <message>
        <source>Tracker noise</source>
        <translation>トラッカーのノイズ</translation>
    </message>
    <message>
        <source>nothing answers on port %1 of this computer</source>
        <translation>このコンピュータのポート %1 に応答がありません</translation>
    </message>
    <message>
        <source>VTube Studio on this computer</source>
        <translation>このコンピュータの VTube Studio</translation>
    </message>
    <message>
        <source>In VTube Studio&apos;s settings, switch on “Allow Plugin API access”, and start the webcam.</source>
        <translation>VTube Studio の設定で「Allow Plugin API access」をオンにし、ウェブカメラを起動します。</translation>
    </message>
    <message>
        <source>VTube Studio on an iPhone</source>
        <translation>iPhone の VTube Studio</translation>
    </message>
    <message>
        <source>In the app&apos;s settings, switch on “3rd Party PC Clients”.</source>
        <translation>アプリの設定で「3rd Party PC Clients」をオンにします。</translation>
    </message>
    <message>
        <source>OpenSeeFace</source>
        <translation>OpenSeeFace</translation>
    </message>
    <message>
        <source>Run its facetracker on this computer, sending to this port.</source>
        <translation>このコンピュータで facetracker を実行し、このポートに送信します。</translation>
    </message>
    <message>
        <source>iFacialMocap</source>
        <translation>iFacialMocap</translation>
    </message>
    <message>
        <source>Open iFacialMocap or Facemotion3D on the phone, which shows its address.</source>
        <translation>スマートフォンで iFacialMocap か Facemotion3D を開くと、アドレスが表示されます。</translation>
    </message>
    <message>
        <source>Live Link Face</source>
        <translation>Live Link Face</translation>
    </message>
    <message>
        <source>Choose Live Link (ARKit), switch on head rotation, and add this computer as a target.</source>
        <translation>Live Link (ARKit) を選び、頭の回転をオンにして、このコンピュータをターゲットに追加します。</translation>
    </message>
    <message>
        <source>VMC</source>
        <translation>VMC</translation>
    </message>
    <message>
        <source>In a program on this computer, switch on its VMC sender, to 127.0.0.1 and this port.</source>
        <translation>このコンピュータのアプリで VMC 送信をオンにし、127.0.0.1 のこのポートに送ります。</translation>
    </message>
    <message>
        <source>access was denied in VTube Studio; connect again, and press Allow there</source>
        <translation>VTube Studio でアクセスが拒否されました。もう一度接続して「許可」を押してください</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>会話</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>相づち</translation>
    </message>
    <message>
        <source>Laughing</source>
        <translation>笑い</translation>
    </message>
    <message>
        <source>Singing</source>
        <translation>歌唱</translation>
    </message>
    <message>
        <source>Head shake</source>
        <translation>首振り</translation>
    </message>
    <message>
        <source>its frame rate, strength or multipliers are not those of this document, so it will swing differently</source>
        <translation>フレームレート、強さ、乗数のいずれかがこのドキュメントと異なるため、揺れ方が変わります</translation>
    </message>
    <message>
        <source>if VTube Studio has this model loaded, it will save over these settings; use Sync then</source>
        <translation>VTube Studio でこのモデルを読み込み中だと、この設定は上書きされます。その場合は「同期」を使ってください</translation>
    </message>
    <message>
        <source>it has no parameter %1 yet; use File ▸ Install into VTube Studio first</source>
        <translation>パラメータ %1 がまだありません。先に ファイル ▸ VTube Studio にインストール を実行してください</translation>
    </message>
    <message>
        <source>the model that is loaded in VTube Studio has no %1; install this one, and load it there</source>
        <translation>VTube Studio で読み込まれているモデルに %1 がありません。このモデルをインストールして読み込んでください</translation>
    </message>
    <message>
        <source>the other end has closed the connection</source>
        <translation>相手側が接続を閉じました</translation>
    </message>
    <message>
        <source>VTube Studio cannot change the model now; close any of its settings windows</source>
        <translation>VTube Studio は今モデルを切り替えられません。設定ウィンドウが開いていれば閉じてください</translation>
    </message>
    <message>
        <source>another program has this file open, such as VTube Studio, a virus scanner or OneDrive; close it there, or wait a moment, and try again</source>
        <translation>このファイルは別のプログラム (VTube Studio、ウイルス対策ソフト、OneDrive など) が開いています。そちらで閉じるか、少し待ってからやり直してください</translation>
    </message>
    <message>
        <source>Windows forbids the name %1, or cannot tell it from another, so the file is delivered as %2</source>
        <translation>%1 という名前は Windows では使えないか、別の名前と区別できないため、%2 として納品します</translation>
    </message>
    <message>
        <source>Windows does not allow this name; %1 would do</source>
        <translation>この名前は Windows では使えません。%1 なら使えます</translation>
    </message>
    <message>
        <source>runtimes cannot fade or blend “%1” as one picture, so what its layers cover of each other is cut away</source>
        <translation>ランタイムは「%1」を一枚の絵として半透明にしたり合成したりできないため、レイヤー同士が重なって隠れる部分を切り取りました</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and keeps its rig</source>
        <translation>「%1」は「%2」という名前になりました。リグはそのままです</translation>
    </message>
    <message>
        <source>“%1” has new pixels, and keeps its mesh</source>
        <translation>「%1」の絵が変わりました。メッシュはそのままです</translation>
    </message>
    <message>
        <source>“%1” has outgrown its mesh, so it gets a new one with the same keyforms</source>
        <translation>「%1」がメッシュからはみ出したため、キーフォームを引き継いだ新しいメッシュになります</translation>
    </message>
    <message>
        <source>the canvas is now %1×%2 pixels, and the rig follows it</source>
        <translation>キャンバスが %1×%2 ピクセルになりました。リグもそれに合わせます</translation>
    </message>
    <message>
        <source>a new mesh for “%1” would reach other paint in its texture; try a finer one</source>
        <translation>「%1」の新しいメッシュがテクスチャ上のほかの絵にかかります。より細かいメッシュを試してください</translation>
    </message>
    <message>
        <source>“%1” looks different here from the picture in the file; rasterize or merge what gives it its look</source>
        <translation>「%1」の見た目がファイル内の統合画像と異なります。見た目のもとになっているものをラスタライズするか結合してください</translation>
    </message>
    <message>
        <source>Adjust the Face</source>
        <translation>顔の調整</translation>
    </message>
    <message>
        <source>Save Expression</source>
        <translation>表情の保存</translation>
    </message>
    <message>
        <source>Delete Expression</source>
        <translation>表情の削除</translation>
    </message>
    <message>
        <source>the two meshes are not glued</source>
        <translation>この 2 つのメッシュにグルーはありません</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>グルー</translation>
    </message>
    <message>
        <source>Change Glue</source>
        <translation>グルーの変更</translation>
    </message>
    <message>
        <source>Unglue</source>
        <translation>グルーの解除</translation>
    </message>
    <message>
        <source>no keyform of “%1” was copied</source>
        <translation>「%1」のキーフォームはコピーされていません</translation>
    </message>
    <message>
        <source>give two parameters</source>
        <translation>パラメータを 2 つ指定してください</translation>
    </message>
    <message>
        <source>nothing on that side has a twin, with the other side in its name</source>
        <translation>その側には、名前の左右だけが違う対になるものがありません</translation>
    </message>
    <message>
        <source>Paste Keyform</source>
        <translation>キーフォームを貼り付け</translation>
    </message>
    <message>
        <source>Blend Keyform</source>
        <translation>キーフォームをブレンド</translation>
    </message>
    <message>
        <source>Synthesize Corners</source>
        <translation>四隅の形状を自動生成</translation>
    </message>
    <message>
        <source>Mirror onto the Other Side</source>
        <translation>反対側へ反転コピー</translation>
    </message>
    <message>
        <source>Duplicate and Flip</source>
        <translation>複製して反転</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>オブジェクトを複製</translation>
    </message>
    <message>
        <source>Copy Keyform</source>
        <translation>キーフォームをコピー</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>色の変更</translation>
    </message>
    <message>
        <source>that takes %1 vertices</source>
        <translation>頂点を %1 個指定してください</translation>
    </message>
    <message>
        <source>Add Vertex</source>
        <translation>頂点の追加</translation>
    </message>
    <message>
        <source>Move Vertex</source>
        <translation>頂点の移動</translation>
    </message>
    <message>
        <source>Delete Vertices</source>
        <translation>頂点の削除</translation>
    </message>
    <message>
        <source>Add Edge</source>
        <translation>辺の追加</translation>
    </message>
    <message>
        <source>Delete Edge</source>
        <translation>辺の削除</translation>
    </message>
    <message>
        <source>Remesh</source>
        <translation>メッシュの再生成</translation>
    </message>
    <message>
        <source>Change Divisions</source>
        <translation>分割数の変更</translation>
    </message>
    <message>
        <source>Move Pivot</source>
        <translation>回転中心の移動</translation>
    </message>
    <message>
        <source>Edit Mesh</source>
        <translation>メッシュの編集</translation>
    </message>
    <message>
        <source>the model has no expression called “%1”</source>
        <translation>モデルに「%1」という表情はありません</translation>
    </message>
    <message>
        <source>an expression needs a name</source>
        <translation>表情には名前が必要です</translation>
    </message>
    <message>
        <source>every slider is at its default, so there is nothing to save; pose the model first</source>
        <translation>すべてのスライダーが既定値のため、保存するものがありません。先にポーズを付けてください</translation>
    </message>
    <message>
        <source>the fill layer “%1” is left out; rasterize it</source>
        <translation>塗りつぶしレイヤー「%1」は省かれます。ラスタライズしてください</translation>
    </message>
    <message>
        <source>a vector mask has over %1 points; rasterize it</source>
        <translation>ベクトルマスクの点が %1 個を超えています。ラスタライズしてください</translation>
    </message>
    <message>
        <source>“%1” is not a warp deformer</source>
        <translation>「%1」はワープデフォーマではありません</translation>
    </message>
    <message>
        <source>the two meshes have no more vertices that lie together</source>
        <translation>この 2 つのメッシュには、重なっている頂点がもうありません</translation>
    </message>
    <message>
        <source>%1 has ordinary keys, so it can have no blend shapes</source>
        <translation>%1 には通常のキーがあるため、ブレンドシェイプは作れません</translation>
    </message>
    <message>
        <source>“%1” is neither a mesh nor a warp, so it gets no blend shape</source>
        <translation>「%1」はメッシュでもワープでもないため、ブレンドシェイプは作れません</translation>
    </message>
    <message>
        <source>“%1” has another number of points than the copied keyform</source>
        <translation>「%1」は、コピーしたキーフォームと点の数が違います</translation>
    </message>
    <message>
        <source>“%1” needs keys on both %2 and %3 for that</source>
        <translation>「%1」には %2 と %3 の両方にキーが必要です</translation>
    </message>
    <message>
        <source>“%1” is not a mesh</source>
        <translation>「%1」はメッシュではありません</translation>
    </message>
    <message>
        <source>the mesh has no vertex %1</source>
        <translation>メッシュに頂点 %1 はありません</translation>
    </message>
    <message>
        <source>a vertex cannot go there, as a triangle would turn over or have no size</source>
        <translation>三角形が裏返るかつぶれるため、そこには頂点を置けません</translation>
    </message>
    <message>
        <source>no edge joins those two vertices</source>
        <translation>その 2 つの頂点を結ぶ辺はありません</translation>
    </message>
    <message>
        <source>no new edge can join those two vertices</source>
        <translation>その 2 つの頂点は新しい辺で結べません</translation>
    </message>
    <message>
        <source>a mesh needs at least one triangle</source>
        <translation>メッシュには三角形が少なくとも 1 つ必要です</translation>
    </message>
    <message>
        <source>“%1” has no twin of its kind, with the other side in its name</source>
        <translation>「%1」には、名前の左右だけが違う同じ種類の対がありません</translation>
    </message>
    <message>
        <source>only meshes and deformers can be duplicated</source>
        <translation>複製できるのはメッシュとデフォーマだけです</translation>
    </message>
    <message>
        <source>“%1” has moved, and takes its keyforms along</source>
        <translation>「%1」が移動しました。キーフォームも一緒に移ります</translation>
    </message>
    <message>
        <source>“%1” has another visibility, opacity, blend mode or clipping</source>
        <translation>「%1」の表示、不透明度、合成モードまたはクリッピングが変わりました</translation>
    </message>
    <message>
        <source>“%1” was meshed by hand, and stays as it is</source>
        <translation>「%1」のメッシュは手作業で作られているため、そのままにします</translation>
    </message>
    <message>
        <source>“%1” has no blend shape on %2</source>
        <translation>「%1」には %2 のブレンドシェイプがありません</translation>
    </message>
    <message>
        <source>“%1” is glued at its vertices, so new ones would tear it; unglue it first</source>
        <translation>「%1」は頂点でグルーされているため、頂点を作り直すと裂けてしまいます。先にグルーを解除してください</translation>
    </message>
    <message>
        <source>the mesh cannot reach there, as it would show other paint of its texture</source>
        <translation>テクスチャ上のほかの絵が写り込むため、メッシュをそこまで広げられません</translation>
    </message>
    <message>
        <source>“%1” is only partly rigged, because it would get too many keyforms</source>
        <translation>「%1」はキーフォームが多くなりすぎるため、一部だけリギングされます</translation>
    </message>
    <message>
        <source>“%1” is hidden and seems to be no part of the figure, so it is left out; to make it a toggle, show it in the art and add “variant” to its name</source>
        <translation>「%1」は非表示で、キャラクターの一部ではないようなので除外されます。切り替えにするには、原画で表示し、名前に「variant」を加えてください</translation>
    </message>
    <message>
        <source>“%1” has outgrown its mesh, which keeps its vertices and gets more around them</source>
        <translation>「%1」がメッシュからはみ出したため、今の頂点を残したまま周囲に頂点を追加します</translation>
    </message>
    <message>
        <source>the mesh “%1” was edited by hand, and cannot be extended over its layer&apos;s new paint, so nothing was changed; remesh it, or add vertices where the layer grows, and reload again</source>
        <translation>メッシュ「%1」は手で編集されていて、レイヤーの新しい描画まで広げられないため、何も変更していません。メッシュを再生成するか、広がった場所に頂点を追加してから、もう一度再読み込みしてください</translation>
    </message>
    <message>
        <source>“%1” is now called “%2”, and stays deleted</source>
        <translation>「%1」は「%2」という名前になりましたが、削除されたままです</translation>
    </message>
    <message>
        <source>the simulation “%1” has changed since it was baked, so the model still swings the old way</source>
        <translation>シミュレーション「%1」はベイク後に変更されたため、モデルは以前のまま揺れます</translation>
    </message>
    <message>
        <source>Bake Again</source>
        <translation>再ベイク</translation>
    </message>
    <message>
        <source>%1 files have wrong counts in Meta, for which a runtime refuses them or crashes</source>
        <translation>%1 個のファイルで Meta の個数が誤っていて、ランタイムが拒否するかクラッシュします</translation>
    </message>
    <message>
        <source>%1 motions have a curve of a single point, which runtimes misread</source>
        <translation>%1 個のモーションに点が 1 つだけのカーブがあり、ランタイムが読み誤ります</translation>
    </message>
    <message>
        <source>%1 outputs rest far from the default of their parameter</source>
        <translation>%1 個の出力が、パラメータの既定値から離れた位置で静止します</translation>
    </message>
    <message>
        <source>%1 curves of idle motions keep the mouth from shutting</source>
        <translation>待機モーションの %1 本のカーブが、口を閉じないようにしています</translation>
    </message>
    <message>
        <source>%1 parts are faded by motions, which the native and web runtimes do only through a pose3.json</source>
        <translation>%1 個のパーツをモーションがフェードさせていますが、Native と Web のランタイムでは pose3.json がないと反映されません</translation>
    </message>
    <message>
        <source>%1 files that VTube Studio&apos;s settings name are missing</source>
        <translation>VTube Studio の設定が指定している %1 個のファイルがありません</translation>
    </message>
    <message>
        <source>%1 simulations have changed since they were baked</source>
        <translation>%1 個のシミュレーションがベイク後に変更されています</translation>
    </message>
    <message>
        <source>%1 is %2, but there are %3; the native runtime writes out of bounds and can crash, and others may refuse the file</source>
        <translation>%1 は %2 ですが、実際には %3 あります。Native ランタイムは範囲外に書き込んでクラッシュすることがあり、ほかのランタイムはファイルを拒否することがあります</translation>
    </message>
    <message>
        <source>%1 is %2, but there are only %3; Unity&apos;s importer refuses the file</source>
        <translation>%1 は %2 ですが、実際には %3 しかありません。Unity のインポーターはこのファイルを拒否します</translation>
    </message>
    <message>
        <source>the curve of %1 is a single point; runtimes read a segment that is not there, and play a wrong value or refuse the file</source>
        <translation>%1 のカーブは点が 1 つだけです。ランタイムは存在しない区間を読み、誤った値を再生するかファイルを拒否します</translation>
    </message>
    <message>
        <source>Motions is a list and not an object of groups, so runtimes find no motion in it</source>
        <translation>Motions がグループのオブジェクトではなくリストになっているため、ランタイムはモーションを見つけられません</translation>
    </message>
    <message>
        <source>the native runtime drops this file without a word, and Unity refuses it</source>
        <translation>Native ランタイムはこのファイルを黙って無視し、Unity は拒否します</translation>
    </message>
    <message>
        <source>Remove the Curve</source>
        <translation>カーブを削除</translation>
    </message>
    <message>
        <source>the motion leaves the mouth to lip sync</source>
        <translation>モーションは口をリップシンクに任せます</translation>
    </message>
    <message>
        <source>List Only Its Own</source>
        <translation>自分のテクスチャだけにする</translation>
    </message>
    <message>
        <source>Put Them in Groups</source>
        <translation>グループに入れる</translation>
    </message>
    <message>
        <source>files with “idle” in their name go into the group Idle, and others into one without a name</source>
        <translation>名前に「idle」を含むファイルはグループ Idle に、ほかは名前のないグループに入ります</translation>
    </message>
    <message>
        <source>Add a Segment</source>
        <translation>区間を追加</translation>
    </message>
    <message>
        <source>the curve holds its value from the start to the end</source>
        <translation>カーブは最初から最後まで同じ値を保ちます</translation>
    </message>
    <message>
        <source>the idle motion “%1” keeps %2 at %3 or more, so the mouth never shuts during lip sync</source>
        <translation>待機モーション「%1」が %2 を %3 以上に保つため、リップシンク中に口が閉じません</translation>
    </message>
    <message>
        <source>the motion “%1” changes the opacity of the part %2, which no pose3.json has; that does nothing in the native and web runtimes</source>
        <translation>モーション「%1」はパーツ %2 の不透明度を変えますが、そのパーツは pose3.json にありません。Native と Web のランタイムでは何も起きません</translation>
    </message>
    <message>
        <source>the physics has its own gravity or wind in EffectiveForces, which only Unity and VTube Studio read, so it swings differently there</source>
        <translation>物理演算の EffectiveForces に独自の重力か風があります。これを読むのは Unity と VTube Studio だけなので、そこでは揺れ方が変わります</translation>
    </message>
    <message>
        <source>physics holds %1 at %2 while the model is at rest, but its default is %3</source>
        <translation>モデルの静止中、物理演算は %1 を %2 に保ちますが、既定値は %3 です</translation>
    </message>
    <message>
        <source>it lists %1 textures, but the moc3 uses only %2; runtimes load the others for nothing</source>
        <translation>テクスチャが %1 枚指定されていますが、moc3 が使うのは %2 枚だけです。ランタイムは残りを無駄に読み込みます</translation>
    </message>
    <message>
        <source>it lists %1 textures, but the moc3 uses only %2, and is drawn with %3 in place of %4</source>
        <translation>テクスチャが %1 枚指定されていますが、moc3 が使うのは %2 枚だけで、%4 の代わりに %3 で描画されます</translation>
    </message>
    <message>
        <source>the icon %1 is missing, so VTube Studio shows none</source>
        <translation>アイコン %1 がないため、VTube Studio にアイコンが表示されません</translation>
    </message>
    <message>
        <source>the idle animation %1 is missing, so VTube Studio does not play it</source>
        <translation>待機アニメーション %1 がないため、VTube Studio は再生しません</translation>
    </message>
    <message>
        <source>%1 is missing, so the hotkey “%2” does nothing in VTube Studio</source>
        <translation>%1 がないため、VTube Studio のホットキー「%2」は何もしません</translation>
    </message>
    <message>
        <source>this model did not come as files, so no other files lie with it</source>
        <translation>このモデルはファイルから開いたものではないため、一緒に置かれたファイルはありません</translation>
    </message>
    <message>
        <source>List the Model&apos;s Files</source>
        <translation>モデルのファイルを一覧</translation>
    </message>
    <message>
        <source>Choose the Files to Deliver</source>
        <translation>納品するファイルを選択</translation>
    </message>
    <message>
        <source>only a whole model or a project can include other files</source>
        <translation>ほかのファイルを含められるのは、モデル全体かプロジェクトだけです</translation>
    </message>
    <message>
        <source>the model has no files on disk to read again</source>
        <translation>このモデルには、読み直せるファイルがディスク上にありません</translation>
    </message>
    <message>
        <source>no tuning that Furiko exported into this model has been overwritten</source>
        <translation>Furiko がこのモデルに書き出した調整は上書きされていません</translation>
    </message>
    <message>
        <source>Bring Back the Tuning</source>
        <translation>調整を取り戻す</translation>
    </message>
    <message>
        <source>Reload the Model</source>
        <translation>モデルを再読み込み</translation>
    </message>
    <message>
        <source>a physics file cannot hold that change, so nothing was written; write a model3.json or a .furiko project</source>
        <translation>物理演算ファイルにはその変更を保存できないため、何も書き込んでいません。model3.json か .furiko プロジェクトに書き出してください</translation>
    </message>
    <message>
        <source>this kind of file cannot hold that change, so nothing was written; write a .furiko project</source>
        <translation>この種類のファイルにはその変更を保存できないため、何も書き込んでいません。.furiko プロジェクトに書き出してください</translation>
    </message>
    <message>
        <source>Furiko has sent nothing to this model in VTube Studio, so there is nothing to restore</source>
        <translation>Furiko は VTube Studio のこのモデルに何も送っていないため、元に戻すものはありません</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>入力 %1</translation>
    </message>
    <message>
        <source>output %1</source>
        <translation>出力 %1</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>%1 段目</translation>
    </message>
    <message>
        <source>the position&apos;s normalization</source>
        <translation>位置の正規化</translation>
    </message>
    <message>
        <source>the angle&apos;s normalization</source>
        <translation>角度の正規化</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>グループ「%1」</translation>
    </message>
    <message>
        <source>The frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>the model no longer has the parameter %1, so “%2” has lost its wiring to that</source>
        <translation>モデルからパラメータ %1 がなくなったため、「%2」のその接続を外しました</translation>
    </message>
    <message>
        <source>The id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>given to %1</source>
        <translation>%1 に付けた</translation>
    </message>
    <message>
        <source>given to a new parameter</source>
        <translation>新しいパラメータに付けた</translation>
    </message>
    <message>
        <source>The motion “%1”</source>
        <translation>モーション「%1」</translation>
    </message>
    <message>
        <source>The expression “%1”</source>
        <translation>表情「%1」</translation>
    </message>
    <message>
        <source>strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>multiplier of %1</source>
        <translation>%1 の乗数</translation>
    </message>
    <message>
        <source>mapping to %1</source>
        <translation>%1 への割り当て</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>編集済み</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s settings</source>
        <translation>VTube Studio の設定</translation>
    </message>
    <message>
        <source>the time must rise from row to row, but here it is “%1”</source>
        <translation>時間は行ごとに増える必要がありますが、ここでは「%1」です</translation>
    </message>
    <message>
        <source>the time “%1” may have decimals or a thousands separator; save the times without thousands separators, and with the same number of decimals in each row</source>
        <translation>時間「%1」は小数とも桁区切りとも読めます。桁区切りを使わず、どの行も同じ小数桁数で保存してください</translation>
    </message>
    <message>
        <source>%1 is “%2” here, and the rows are too far apart to be sure that these are seconds; name the column “%1 (ms)” if they are milliseconds, or “%1 (s)” if they are seconds</source>
        <translation>%1 はここで「%2」ですが、行の間隔が広く、秒かどうか判断できません。ミリ秒なら列名を「%1 (ms)」に、秒なら「%1 (s)」にしてください</translation>
    </message>
    <message>
        <source>a blend shape</source>
        <translation>ブレンドシェイプ</translation>
    </message>
    <message>
        <source>its keyforms</source>
        <translation>キーフォーム</translation>
    </message>
    <message>
        <source>The parameter “%1”</source>
        <translation>パラメータ「%1」</translation>
    </message>
    <message>
        <source>The part “%1”</source>
        <translation>パーツ「%1」</translation>
    </message>
    <message>
        <source>The deformer “%1”</source>
        <translation>デフォーマ「%1」</translation>
    </message>
    <message>
        <source>The mesh “%1”</source>
        <translation>メッシュ「%1」</translation>
    </message>
    <message>
        <source>The glue “%1”</source>
        <translation>グルー「%1」</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加済み</translation>
    </message>
    <message>
        <source>added differently</source>
        <translation>別の内容で追加</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>its folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>its range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>its part</source>
        <translation>所属パーツ</translation>
    </message>
    <message>
        <source>how it is drawn</source>
        <translation>描画方法</translation>
    </message>
    <message>
        <source>its vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>its deformer</source>
        <translation>所属デフォーマ</translation>
    </message>
    <message>
        <source>its divisions</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>its angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>its art</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>複製済み</translation>
    </message>
    <message>
        <source>has keys</source>
        <translation>キーあり</translation>
    </message>
    <message>
        <source>The whole rig</source>
        <translation>リグ全体</translation>
    </message>
    <message>
        <source>what is inside what</source>
        <translation>親子関係</translation>
    </message>
    <message>
        <source>no file that lies with the model matches %1</source>
        <translation>モデルと一緒に置かれたファイルに、%1 に一致するものはありません</translation>
    </message>
    <message>
        <source>“%1” is exported as it came</source>
        <translation>「%1」は元のまま書き出されます</translation>
    </message>
    <message>
        <source>another save or export is still writing here; try again when it has ended</source>
        <translation>別の保存か書き出しがまだここに書き込んでいます。終わってからもう一度試してください</translation>
    </message>
    <message>
        <source>these files of the model have changed, and were read again: %1</source>
        <translation>モデルの次のファイルが変更されたため、読み直しました: %1</translation>
    </message>
    <message>
        <source>%1 (%2; mine: %3; theirs: %4)</source>
        <translation>%1（%2、こちら: %3、ファイル側: %4）</translation>
    </message>
    <message>
        <source>%1 has been replaced since you repaired it, so check it again</source>
        <translation>%1 は修復後に置き換えられました。もう一度チェックしてください</translation>
    </message>
    <message>
        <source>“%1” has been edited here, and leaving its file behind would lose that; delete it instead</source>
        <translation>「%1」はここで編集されていて、ファイルを外すとその編集が失われます。代わりに削除してください</translation>
    </message>
    <message>
        <source>the model&apos;s physics cannot be read, so yours stays as it is</source>
        <translation>モデルの物理演算を読めないため、こちらの物理演算はそのままです</translation>
    </message>
    <message>
        <source>the texture is missing or cut off</source>
        <translation>テクスチャがないか、途中で切れています</translation>
    </message>
    <message>
        <source>the new moc3 lays its art out anew, but this texture is still that of the export before</source>
        <translation>新しい moc3 は絵の配置を変えていますが、このテクスチャは前回の書き出しのままです</translation>
    </message>
    <message>
        <source>it lies outside the model&apos;s folder, and is not the kind of file that the model names it as</source>
        <translation>モデルのフォルダーの外にあり、モデルが指定している種類のファイルでもありません</translation>
    </message>
    <message>
        <source>this is a Cubism 2 model, which cannot be converted; export it again from its project in Cubism Editor 3 or later</source>
        <translation>これは Cubism 2 のモデルで、変換できません。Cubism Editor 3 以降で、元のプロジェクトから書き出し直してください</translation>
    </message>
    <message>
        <source>this is a document of %1, which Furiko does not read; save a copy there as a PSD, and open that</source>
        <translation>これは %1 のドキュメントで、Furiko は読めません。そのソフトで PSD としてコピーを保存し、それを開いてください</translation>
    </message>
    <message>
        <source>%1 is damaged, so your settings for VTube Studio cannot go into it</source>
        <translation>%1 が壊れているため、VTube Studio の設定を書き込めません</translation>
    </message>
    <message>
        <source>it lasts %1 s, but a take can last %2 s at most</source>
        <translation>長さは %1 秒ですが、テイクは最長 %2 秒です</translation>
    </message>
    <message>
        <source>“%1” would get too many keyforms, so nothing was changed; remove its keys from a parameter first</source>
        <translation>「%1」のキーフォームが多くなりすぎるため、何も変更していません。先にどれかのパラメータからキーを外してください</translation>
    </message>
    <message>
        <source>the rig that was edited here and the new moc3 contradict each other, so they cannot be merged</source>
        <translation>ここで編集したリグと新しい moc3 が矛盾するため、統合できません</translation>
    </message>
    <message>
        <source>the model&apos;s files have changed where this document has edits; choose “mine” or “theirs” with --keep or model_reload</source>
        <translation>このドキュメントで編集した箇所が、モデルのファイルでも変更されています。--keep か model_reload で「mine」か「theirs」を選んでください</translation>
    </message>
    <message>
        <source>the model&apos;s files have changed, but are damaged or still being written</source>
        <translation>モデルのファイルが変更されましたが、壊れているか、まだ書き込み中です</translation>
    </message>
    <message>
        <source>another program has overwritten your edits in the model</source>
        <translation>別のプログラムが、モデル内のあなたの編集を上書きしました</translation>
    </message>
    <message>
        <source>the model&apos;s folder was not found, so the project&apos;s own copy of the model is used</source>
        <translation>モデルのフォルダーが見つからないため、プロジェクト内のモデルのコピーを使います</translation>
    </message>
    <message>
        <source>the project cannot find its art; pass a path</source>
        <translation>プロジェクトの原画が見つかりません。パスを指定してください</translation>
    </message>
    <message>
        <source>the project has lost its model&apos;s folder, and this file is not the one that it holds; locate the model first</source>
        <translation>プロジェクトがモデルのフォルダーを見失っており、このファイルはプロジェクトが持つものと異なります。先にモデルの場所を指定してください</translation>
    </message>
    <message>
        <source>%1 is no longer part of the model, and was removed</source>
        <translation>%1 はモデルに含まれなくなったため、削除しました</translation>
    </message>
    <message>
        <source>“%1” is left out, as its parameters are not here</source>
        <translation>「%1」はパラメータがないため除外されます</translation>
    </message>
    <message>
        <source>that group is no longer there</source>
        <translation>そのグループはもうありません</translation>
    </message>
    <message>
        <source>expected a list of %1, but found one of %2</source>
        <translation>%1 個のリストが必要ですが、%2 個あります</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Fringe</source>
        <translation>前髪</translation>
    </message>
    <message>
        <source>Short hair that gives one flick and lies still.</source>
        <translation>短い髪が、一度はねて静止します。</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>ボブ</translation>
    </message>
    <message>
        <source>Hair to the chin, with a soft bounce.</source>
        <translation>あごまでの髪が、ふんわり弾みます。</translation>
    </message>
    <message>
        <source>Long straight</source>
        <translation>ストレートロング</translation>
    </message>
    <message>
        <source>Long hair that trails behind the head.</source>
        <translation>長い髪が、頭に遅れてなびきます。</translation>
    </message>
    <message>
        <source>Heavy ponytail</source>
        <translation>重いポニーテール</translation>
    </message>
    <message>
        <source>A thick tail of hair with one slow, weighty swing.</source>
        <translation>太い毛束が、ゆっくり重たく一度揺れます。</translation>
    </message>
    <message>
        <source>Twin tails</source>
        <translation>ツインテール</translation>
    </message>
    <message>
        <source>Lively tails that swing on for a while.</source>
        <translation>元気に弾む毛束が、しばらく揺れ続けます。</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>三つ編み</translation>
    </message>
    <message>
        <source>A stiff rope of hair that soon hangs still.</source>
        <translation>硬めに編んだ髪で、すぐに静止します。</translation>
    </message>
    <message>
        <source>Cowlick</source>
        <translation>アホ毛</translation>
    </message>
    <message>
        <source>A springy strand that quivers.</source>
        <translation>ぴょこぴょこ震える、弾力のある毛束です。</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>衣装</translation>
    </message>
    <message>
        <source>Light skirt</source>
        <translation>軽いスカート</translation>
    </message>
    <message>
        <source>Thin cloth that flutters with the body.</source>
        <translation>薄い布が、体に合わせてひらひら揺れます。</translation>
    </message>
    <message>
        <source>Heavy skirt</source>
        <translation>重いスカート</translation>
    </message>
    <message>
        <source>Thick cloth that sways once and settles.</source>
        <translation>厚い布が、一度揺れて落ち着きます。</translation>
    </message>
    <message>
        <source>Sleeve</source>
        <translation>袖</translation>
    </message>
    <message>
        <source>A wide sleeve that drifts after the arm.</source>
        <translation>広い袖が、腕に遅れてなびきます。</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>マント</translation>
    </message>
    <message>
        <source>Long cloth that billows slowly.</source>
        <translation>長い布が、ゆっくりはためきます。</translation>
    </message>
    <message>
        <source>Accessories</source>
        <translation>アクセサリー</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Light ends that flick quickly.</source>
        <translation>軽い先端が、素早くひらひら動きます。</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>ネクタイ</translation>
    </message>
    <message>
        <source>It hangs from the chest and swings a little.</source>
        <translation>胸元から下がり、少し揺れます。</translation>
    </message>
    <message>
        <source>Earring</source>
        <translation>耳飾り</translation>
    </message>
    <message>
        <source>It hangs straight down and swings for a long time.</source>
        <translation>まっすぐ垂れ下がり、長く揺れ続けます。</translation>
    </message>
    <message>
        <source>A weight on a chain, with a slow, even swing.</source>
        <translation>チェーンの先の飾りが、ゆっくり一定に揺れます。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>体</translation>
    </message>
    <message>
        <source>Animal ear</source>
        <translation>ケモ耳</translation>
    </message>
    <message>
        <source>It twitches when the head moves or the eyes blink.</source>
        <translation>頭が動いたり、まばたきしたりすると、ぴくっと動きます。</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>しっぽ</translation>
    </message>
    <message>
        <source>A wave runs from the root to the tip.</source>
        <translation>根元から先端へ波が伝わります。</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>One broad, slow beat when the body moves.</source>
        <translation>体が動くと、大きくゆっくり一度羽ばたきます。</translation>
    </message>
    <message>
        <source>Soft chest</source>
        <translation>胸（柔らかめ）</translation>
    </message>
    <message>
        <source>It bobs a few times when the body rises and falls.</source>
        <translation>体が上下すると、数回弾みます。</translation>
    </message>
    <message>
        <source>Firm chest</source>
        <translation>胸（硬め）</translation>
    </message>
    <message>
        <source>It gives one small, quick bounce.</source>
        <translation>小さく素早く一度弾みます。</translation>
    </message>
    <message>
        <source>Breath follow</source>
        <translation>呼吸の追従</translation>
    </message>
    <message>
        <source>It rises and falls a moment after the breath.</source>
        <translation>呼吸に少し遅れて上下します。</translation>
    </message>
    <message>
        <source>Body follow</source>
        <translation>体の追従</translation>
    </message>
    <message>
        <source>It turns a moment after the head, without a wobble.</source>
        <translation>頭に少し遅れて、ぶれずに向きを変えます。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>The eyes wobble after each blink.</source>
        <translation>まばたきのたびに、瞳がぷるぷる揺れます。</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>ハイライト</translation>
    </message>
    <message>
        <source>A glint that trembles after each blink.</source>
        <translation>まばたきのたびに震えるハイライトです。</translation>
    </message>
    <message>
        <source>this entry reads %1, which this group cannot use</source>
        <translation>この項目は %1 を読みますが、このグループでは使えません</translation>
    </message>
    <message>
        <source>this entry does not have that part</source>
        <translation>この項目にはその部分がありません</translation>
    </message>
    <message>
        <source>the right and the bottom must be greater than the left and the top</source>
        <translation>右と下は、それぞれ左と上より大きくしてください</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いたとき</translation>
    </message>
    <message>
        <source>As pinned</source>
        <translation>固定した状態</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Compare with a Version</source>
        <translation>バージョンと比較</translation>
    </message>
    <message>
        <source>Go Back to the Version</source>
        <translation>そのバージョンに戻す</translation>
    </message>
    <message>
        <source>Save Version</source>
        <translation>バージョンを保存</translation>
    </message>
    <message>
        <source>Go Back to Version</source>
        <translation>バージョンに戻す</translation>
    </message>
    <message>
        <source>Rename Version</source>
        <translation>バージョン名を変更</translation>
    </message>
    <message>
        <source>Delete Version</source>
        <translation>バージョンを削除</translation>
    </message>
    <message>
        <source>the physics</source>
        <translation>物理演算</translation>
    </message>
    <message>
        <source>the rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>saved versions</source>
        <translation>保存したバージョン</translation>
    </message>
    <message>
        <source>the settings for VTube Studio</source>
        <translation>VTube Studio 用の設定</translation>
    </message>
    <message>
        <source>the choices for delivery</source>
        <translation>納品の設定</translation>
    </message>
    <message>
        <source>the parameters or the link to the model</source>
        <translation>パラメータまたはモデルへのリンク</translation>
    </message>
    <message>
        <source>give either ids or outputs</source>
        <translation>ids と outputs のどちらかを指定してください</translation>
    </message>
    <message>
        <source>a curve needs a parameter or an input</source>
        <translation>カーブにはパラメータか入力が必要です</translation>
    </message>
    <message>
        <source>groups that do not play</source>
        <translation>有効でないグループ</translation>
    </message>
    <message>
        <source>the ranges of parameters</source>
        <translation>パラメータの範囲</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>ネックレス</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Accessory</source>
        <translation>アクセサリー</translation>
    </message>
    <message>
        <source>Ponytail</source>
        <translation>ポニーテール</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>瞳孔</translation>
    </message>
    <message>
        <source>Brow</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>腕</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Side hair</source>
        <translation>横髪</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1（右）</translation>
    </message>
    <message>
        <source>%1, middle</source>
        <translation>%1（中央）</translation>
    </message>
    <message>
        <source>%1, left</source>
        <translation>%1（左）</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>this system has no font for some letters of the captions, so the clip leaves them out</source>
        <translation>キャプションの一部の文字に対応するフォントがこのシステムにないため、クリップではその文字を省きます</translation>
    </message>
    <message>
        <source>settles %1% sooner</source>
        <translation>%1% 早く静止する</translation>
    </message>
    <message>
        <source>takes %1% longer to settle</source>
        <translation>静止までの時間が %1% 長い</translation>
    </message>
    <message>
        <source>some of it settles sooner and some later</source>
        <translation>早く静止する部分と遅く静止する部分がある</translation>
    </message>
    <message>
        <source>swings %1% less</source>
        <translation>揺れが %1% 小さい</translation>
    </message>
    <message>
        <source>swings %1% more</source>
        <translation>揺れが %1% 大きい</translation>
    </message>
    <message>
        <source>some of it swings more and some less</source>
        <translation>大きく揺れる部分と小さく揺れる部分がある</translation>
    </message>
    <message>
        <source>each swing is %1% quicker</source>
        <translation>1 回の揺れが %1% 速い</translation>
    </message>
    <message>
        <source>each swing takes %1% longer</source>
        <translation>1 回の揺れが %1% 長い</translation>
    </message>
    <message>
        <source>some of it swings faster and some slower</source>
        <translation>速く揺れる部分と遅く揺れる部分がある</translation>
    </message>
    <message>
        <source>comes to rest, where it kept swinging</source>
        <translation>揺れ続けていたのが静止するようになった</translation>
    </message>
    <message>
        <source>keeps swinging for a long time</source>
        <translation>長く揺れ続ける</translation>
    </message>
    <message>
        <source>a swing is switched on or off</source>
        <translation>揺れのオン／オフが切り替わった</translation>
    </message>
    <message>
        <source>has a new swing</source>
        <translation>揺れが追加された</translation>
    </message>
    <message>
        <source>has lost a swing</source>
        <translation>揺れが削除された</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>%1, up and down</source>
        <translation>%1（上下）</translation>
    </message>
    <message>
        <source>%1 swings come to cover a region that is to be kept clear</source>
        <translation>%1 個の揺れが、空けておく領域にかかります</translation>
    </message>
    <message>
        <source>%1 groups fold a mesh over itself</source>
        <translation>%1 個のグループがメッシュを折り返します</translation>
    </message>
    <message>
        <source>%1 groups swing too little to be seen</source>
        <translation>%1 個のグループは揺れが小さすぎて見えません</translation>
    </message>
    <message>
        <source>Hold It at Its Default</source>
        <translation>デフォルト値で静止させる</translation>
    </message>
    <message>
        <source>it swings over %1% of “%2”</source>
        <translation>「%2」の %1% にかかります</translation>
    </message>
    <message>
        <source>its swing folds %1% of the mesh %2 over itself</source>
        <translation>揺れでメッシュ %2 の %1% が折り返されます</translation>
    </message>
    <message>
        <source>its tip moves only %1 pixels when the figure is 1080 pixels tall, where its keyforms allow %2</source>
        <translation>全身の高さが 1080 ピクセルのとき、先端は %1 ピクセルしか動きません（キーフォームでは %2 まで動けます）</translation>
    </message>
    <message>
        <source>Keep It Out</source>
        <translation>かからないようにする</translation>
    </message>
    <message>
        <source>Swing Less Far</source>
        <translation>揺れを小さくする</translation>
    </message>
    <message>
        <source>a project holds at most %1 regions</source>
        <translation>プロジェクトに保存できる領域は %1 個までです</translation>
    </message>
    <message>
        <source>there is no region “%1”</source>
        <translation>領域「%1」はありません</translation>
    </message>
    <message>
        <source>the model has no standard parameter that tells where its eyes are</source>
        <translation>目の位置がわかる標準パラメータがモデルにありません</translation>
    </message>
    <message>
        <source>Mark a Region</source>
        <translation>領域を指定</translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>領域 %1</translation>
    </message>
    <message>
        <source>Mark the Eyes and the Face</source>
        <translation>目と顔を指定</translation>
    </message>
    <message>
        <source>Delete Region</source>
        <translation>領域を削除</translation>
    </message>
    <message>
        <source>no version is pinned to compare with</source>
        <translation>比較するバージョンが選ばれていません</translation>
    </message>
    <message>
        <source>give at least one of pixels, stroke and rebound</source>
        <translation>pixels、stroke、rebound のうち少なくとも一つを指定してください</translation>
    </message>
    <message>
        <source>give either like or a take</source>
        <translation>like かテイクのどちらかを指定してください</translation>
    </message>
    <message>
        <source>it comes closest with the other group&apos;s inputs, so it now reads %1</source>
        <translation>相手のグループの入力を使うと最も近づくため、入力は %1 になりました</translation>
    </message>
    <message>
        <source>no change comes clearly closer, so the group is left as it was</source>
        <translation>はっきり近づく変更がないため、グループはそのままです</translation>
    </message>
    <message>
        <source>no parameter that is still free looks like a swing</source>
        <translation>未使用のパラメータに揺れらしいものはありません</translation>
    </message>
    <message>
        <source>no proposed group drives %1</source>
        <translation>%1 を動かす提案グループはありません</translation>
    </message>
    <message>
        <source>Trace the Path</source>
        <translation>軌跡を求める</translation>
    </message>
    <message>
        <source>Shape the Swing</source>
        <translation>揺れを整える</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>合わせる</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Suggest Physics</source>
        <translation>物理演算を提案</translation>
    </message>
    <message>
        <source>a new group takes all of a preset</source>
        <translation>新しいグループにはプリセット全体が使われます</translation>
    </message>
    <message>
        <source>%1 is named twice</source>
        <translation>%1 が二度指定されています</translation>
    </message>
    <message>
        <source>the size of the swing is held on average, but in some motions it is off by up to this much: %1</source>
        <translation>揺れの大きさは平均では保たれますが、動きによっては最大でこれだけずれます: %1</translation>
    </message>
    <message>
        <source>Mobility cannot pass 1, so these die down sooner than asked, as Bounce now shows: %1</source>
        <translation>揺れやすさは 1 を超えられないため、次のグループは指定より早く収まります（弾みに表示）: %1</translation>
    </message>
    <message>
        <source>no group is an unlocked swing, so nothing was changed</source>
        <translation>ロックされていない揺れのグループがないため、何も変更していません</translation>
    </message>
    <message>
        <source>the range of %1 is a guess, and so are the percentages; open the physics with its model</source>
        <translation>%1 の範囲は推定値なので、パーセントも推定です。物理演算をモデルと一緒に開いてください</translation>
    </message>
    <message>
        <source>folders, families, locks, kinds and generated groups</source>
        <translation>フォルダー、ファミリー、ロック、種類、生成されたグループ</translation>
    </message>
    <message>
        <source>“%1” is locked</source>
        <translation>「%1」はロックされています</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>Face effect</source>
        <translation>顔の演出</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>マフラー</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>ひも</translation>
    </message>
    <message>
        <source>there is no version “%1”</source>
        <translation>バージョン「%1」はありません</translation>
    </message>
    <message>
        <source>a version needs a name</source>
        <translation>バージョンには名前が必要です</translation>
    </message>
    <message>
        <source>there is a version “%1” already</source>
        <translation>バージョン「%1」はすでにあります</translation>
    </message>
    <message>
        <source>a project holds at most %1 versions</source>
        <translation>プロジェクトに保存できるバージョンは %1 個までです</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>unlocked</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 swings)</source>
        <translation>%1（揺れ %3 個中 %2 個）</translation>
    </message>
    <message>
        <source>only stopping the swing would clear it</source>
        <translation>揺れを止めない限り解消できません</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>左目</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>右目</translation>
    </message>
    <message>
        <source>no output of “%1” moves, so there is nothing to match</source>
        <translation>「%1」の出力はどれも動かないため、合わせるものがありません</translation>
    </message>
    <message>
        <source>“%1” has no keys that move an output of “%2”</source>
        <translation>「%1」には「%2」の出力を動かすキーがありません</translation>
    </message>
    <message>
        <source>“%1” moves nothing on the picture</source>
        <translation>「%1」は絵を何も動かしません</translation>
    </message>
    <message>
        <source>only a .cmo3 takes --into, the original project, and it needs that unless FILE came from one</source>
        <translation>--into（元のプロジェクト）は .cmo3 にだけ使え、FILE がプロジェクト由来でない場合は必須です</translation>
    </message>
    <message>
        <source>only a .cmo3 takes “into”, the original project, and it needs that unless the document came from one</source>
        <translation>「into」（元のプロジェクト）は .cmo3 にだけ使え、ドキュメントがプロジェクト由来でない場合は必須です</translation>
    </message>
    <message>
        <source>save a project too, to keep what the copy has no place for</source>
        <translation>コピーに入らないものを残すには、プロジェクトも保存してください</translation>
    </message>
    <message>
        <source>the settings of swings, skeletons and simulations</source>
        <translation>揺れ、スケルトン、シミュレーションの設定</translation>
    </message>
    <message>
        <source>only the parameters and the physics of this project are read</source>
        <translation>このプロジェクトからはパラメータと物理演算だけを読み込みます</translation>
    </message>
    <message>
        <source>%1 more objects are left out, or may look different</source>
        <translation>ほかに %1 個のオブジェクトが省かれたか、見た目が異なる可能性があります</translation>
    </message>
    <message>
        <source>it is from a newer Cubism Editor than Furiko knows, so compare the picture with the Editor&apos;s</source>
        <translation>Furiko が知らない新しい Cubism Editor のものです。絵を Editor のものと見比べてください</translation>
    </message>
    <message>
        <source>only physics can be written into a project of Cubism Editor 5.3 or later</source>
        <translation>Cubism Editor 5.3 以降のプロジェクトには物理演算だけを書き込めます</translation>
    </message>
    <message>
        <source>the copy failed its check at %1, so it was not written</source>
        <translation>コピーが %1 で検査に通らなかったため、書き込みませんでした</translation>
    </message>
    <message>
        <source>its keys and its keyforms do not fit together</source>
        <translation>キーとキーフォームが対応していません</translation>
    </message>
    <message>
        <source>a keyform has %1 points instead of %2</source>
        <translation>キーフォームの点が %2 個ではなく %1 個あります</translation>
    </message>
    <message>
        <source>%1 moves in straight lines between its keys, as its curved keyforms cannot be read</source>
        <translation>曲線補間のキーフォームを読めないため、%1 はキーの間を直線で動きます</translation>
    </message>
    <message>
        <source>a blend shape of %1 was drawn on another pose than the default one, and may look different</source>
        <translation>%1 のブレンドシェイプはデフォルト以外のポーズで作られており、見た目が異なる可能性があります</translation>
    </message>
    <message>
        <source>“%1” was deleted</source>
        <translation>「%1」が削除されています</translation>
    </message>
    <message>
        <source>“%1” has another range</source>
        <translation>「%1」の範囲が変わっています</translation>
    </message>
    <message>
        <source>“%1” has other vertices or divisions</source>
        <translation>「%1」の頂点または分割数が変わっています</translation>
    </message>
    <message>
        <source>“%1” has another part, visibility, blend mode or mask</source>
        <translation>「%1」のパーツ、表示、ブレンド方式またはマスクが変わっています</translation>
    </message>
    <message>
        <source>the glue “%1” was edited</source>
        <translation>グルー「%1」が編集されています</translation>
    </message>
    <message>
        <source>the order in which meshes are drawn was edited</source>
        <translation>メッシュの描画の並びが編集されています</translation>
    </message>
    <message>
        <source>Furiko does not know objects of the kind %1</source>
        <translation>Furiko は種類 %1 のオブジェクトを知りません</translation>
    </message>
    <message>
        <source>its deformer is left out, lies too deep, or lies within it</source>
        <translation>親のデフォーマが省かれているか、深すぎるか、自身の中にあります</translation>
    </message>
    <message>
        <source>its id is empty, taken, or longer than 63 bytes</source>
        <translation>ID が空か、使用済みか、63 バイトを超えています</translation>
    </message>
    <message>
        <source>%1 names a deformer that the project does not have, and may lie elsewhere</source>
        <translation>%1 はプロジェクトにないデフォーマを指しており、位置がずれる可能性があります</translation>
    </message>
    <message>
        <source>it has no mesh that would be exported</source>
        <translation>書き出されるメッシュがありません</translation>
    </message>
    <message>
        <source>“%1” has extended interpolation, whose keyforms only Cubism Editor can work out</source>
        <translation>「%1」には拡張補間があり、そのキーフォームは Cubism Editor だけが計算できます</translation>
    </message>
    <message>
        <source>“%1” has a deform path, which cannot follow it into another deformer</source>
        <translation>「%1」には変形パスがあり、別のデフォーマへは移せません</translation>
    </message>
    <message>
        <source>“%1” has other keys of blend shapes</source>
        <translation>「%1」のブレンドシェイプのキーが変わっています</translation>
    </message>
    <message>
        <source>“%1” has colours, which a project from before Cubism Editor 4.2 cannot hold</source>
        <translation>「%1」には色がありますが、Cubism Editor 4.2 より前のプロジェクトには保存できません</translation>
    </message>
    <message>
        <source>“%1” would be the project&apos;s first rotation deformer</source>
        <translation>「%1」はこのプロジェクトで最初の回転デフォーマになってしまいます</translation>
    </message>
    <message>
        <source>an object of the project that Furiko left out has the id %1 already</source>
        <translation>Furiko が省いたプロジェクトのオブジェクトが、すでに ID %1 を使っています</translation>
    </message>
    <message>
        <source>it has neither an atlas nor a model image</source>
        <translation>アトラスもモデル用画像もありません</translation>
    </message>
    <message>
        <source>its art does not fit a texture of %1 pixels</source>
        <translation>絵が %1 ピクセルのテクスチャに収まりません</translation>
    </message>
    <message>
        <source>the art of %1 has been moved in a way that Furiko does not know, and may lie elsewhere</source>
        <translation>%1 の絵は Furiko が知らない方法で動かされており、位置がずれる可能性があります</translation>
    </message>
    <message>
        <source>these meshes are on no texture atlas, so Cubism Editor would not export them, and Furiko has packed their images: %1</source>
        <translation>次のメッシュはテクスチャアトラスにないため Cubism Editor では書き出せません。Furiko が画像を配置しました: %1</translation>
    </message>
    <message>
        <source>it uses its own objects so often that its model would be far larger than the file</source>
        <translation>自身のオブジェクトの使い回しが多すぎて、モデルがファイルよりはるかに大きくなります</translation>
    </message>
    <message>
        <source>this is experimental: no such copy has been opened in Cubism Editor yet, so keep the original</source>
        <translation>これは実験的な機能です。このコピーを Cubism Editor で開いた実績はまだないため、元のファイルは残してください</translation>
    </message>
    <message>
        <source>the rig was made in Furiko, and not exported from that project</source>
        <translation>リグは Furiko で作られたもので、そのプロジェクトから書き出されたものではありません</translation>
    </message>
    <message>
        <source>%1 was changed in that project too</source>
        <translation>%1 はそのプロジェクトでも変更されています</translation>
    </message>
    <message>
        <source>only the physics goes into the copy, and not the rig that was made or edited here</source>
        <translation>コピーに入るのは物理演算だけで、ここで作成・編集したリグは入りません</translation>
    </message>
    <message>
        <source>the project poses just as its export %1 does</source>
        <translation>プロジェクトのポーズは書き出し %1 と一致します</translation>
    </message>
    <message>
        <source>not all that was edited here can go back into the project</source>
        <translation>ここでの編集の一部はプロジェクトに戻せません</translation>
    </message>
    <message>
        <source>the project differs from its export %1, first at %2; either that is older, or Furiko reads the project wrongly</source>
        <translation>プロジェクトは書き出し %1 と異なります（最初の違いは %2）。書き出しが古いか、Furiko の読み込みが誤っています</translation>
    </message>
    <message>
        <source>the folders of parameters</source>
        <translation>パラメータのフォルダー</translation>
    </message>
    <message>
        <source>an input or an output of “%1” is left out</source>
        <translation>「%1」の入力または出力が一つ省かれています</translation>
    </message>
    <message>
        <source>“%1” was changed together with what it holds, which its hidden meshes could not follow</source>
        <translation>「%1」は中身と一緒に変更されており、非表示のメッシュはそれに追従できません</translation>
    </message>
    <message>
        <source>a model image is left out</source>
        <translation>モデル用画像が一つ省かれています</translation>
    </message>
    <message>
        <source>the simulation “%1” is not baked, and so is left out</source>
        <translation>シミュレーション「%1」はベイクされていないため省かれます</translation>
    </message>
    <message>
        <source>the project&apos;s export has gone, and so have its motions, expressions and other files</source>
        <translation>プロジェクトの書き出しがなくなり、そのモーション、表情、その他のファイルもなくなりました</translation>
    </message>
    <message>
        <source>motions, expressions and other files now come from this export</source>
        <translation>モーション、表情、その他のファイルはこの書き出しから読み込みます</translation>
    </message>
    <message>
        <source>the project differs from its export %1, which does not have the parameter %2 yet</source>
        <translation>プロジェクトは書き出し %1 と異なります。書き出しにはパラメータ %2 がまだありません</translation>
    </message>
    <message>
        <source>%1 was not found, so the project&apos;s own copy of the model is used</source>
        <translation>%1 が見つからないため、プロジェクト内のモデルのコピーを使います</translation>
    </message>
    <message>
        <source>--framing takes canvas, figure or four numbers, but was given %1</source>
        <translation>--framing には canvas、figure、または4つの数を指定しますが、%1 が指定されました</translation>
    </message>
    <message>
        <source>give a value to key</source>
        <translation>キーにする値を指定してください</translation>
    </message>
    <message>
        <source>the keys of %1 curves cannot be pasted onto %2</source>
        <translation>%1 本のカーブのキーを %2 本に貼り付けることはできません</translation>
    </message>
    <message>
        <source>Set Key</source>
        <translation>キーを打つ</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>キーを貼り付け</translation>
    </message>
    <message>
        <source>Record Over</source>
        <translation>上書き録画</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>キーを拡大縮小</translation>
    </message>
    <message>
        <source>Snap to Frames</source>
        <translation>フレームにスナップ</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>イージング</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>ハンドルを移動</translation>
    </message>
    <message>
        <source>Reverse Keys</source>
        <translation>キーを逆順に</translation>
    </message>
    <message>
        <source>Mirror Keys</source>
        <translation>キーを左右反転</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>there is no motion “%1” to edit; inspect lists them, with the scope “motions”</source>
        <translation>編集できるモーション「%1」はありません。inspect のスコープ「motions」で一覧できます</translation>
    </message>
    <message>
        <source>give either motion, or source and number</source>
        <translation>motion か、source と number のどちらかを指定してください</translation>
    </message>
    <message>
        <source>the motion has no key with the id %1</source>
        <translation>モーションに ID %1 のキーはありません</translation>
    </message>
    <message>
        <source>the motion has no curve for %1</source>
        <translation>モーションに %1 のカーブはありません</translation>
    </message>
    <message>
        <source>the motion has no such keys</source>
        <translation>モーションに該当するキーはありません</translation>
    </message>
    <message>
        <source>the model has nothing called %1</source>
        <translation>モデルに %1 という名前のものはありません</translation>
    </message>
    <message>
        <source>a curve needs one of parameter, part and model</source>
        <translation>カーブには parameter、part、model のいずれか1つが必要です</translation>
    </message>
    <message>
        <source>two keys are at %1 s</source>
        <translation>%1 秒にキーが2つあります</translation>
    </message>
    <message>
        <source>%1 s is after the motion&apos;s end at %2 s</source>
        <translation>%1 秒はモーションの終わり（%2 秒）より後です</translation>
    </message>
    <message>
        <source>%1 has keys outside its range of %2 to %3, where runtimes hold it</source>
        <translation>%1 に範囲 %2〜%3 の外のキーがあり、ランタイムは範囲内に制限します</translation>
    </message>
    <message>
        <source>%1 has two curves</source>
        <translation>%1 のカーブが2本あります</translation>
    </message>
    <message>
        <source>give either ready, or a take to copy</source>
        <translation>ready か、コピーするテイクのどちらかを指定してください</translation>
    </message>
    <message>
        <source>the model has none of the standard parameters that this motion moves</source>
        <translation>このモーションが動かす標準パラメータがモデルに1つもありません</translation>
    </message>
    <message>
        <source>at least %1 s of the motion must be left</source>
        <translation>モーションは少なくとも %1 秒残す必要があります</translation>
    </message>
    <message>
        <source>“%1” has no sound; choose one first</source>
        <translation>「%1」には音声がありません。先に選んでください</translation>
    </message>
    <message>
        <source>the model has no parameter for lip sync, and no ParamMouthOpenY</source>
        <translation>モデルにリップシンク用のパラメータも ParamMouthOpenY もありません</translation>
    </message>
    <message>
        <source>the model has no motions</source>
        <translation>モデルにモーションがありません</translation>
    </message>
    <message>
        <source>the sample programs of Cubism&apos;s native and web SDKs take lip sync only from a WAV</source>
        <translation>Cubism のネイティブ版と Web 版 SDK のサンプルは、WAV からのみリップシンクを行います</translation>
    </message>
    <message>
        <source>the name must end in .wav or .mp3</source>
        <translation>名前は .wav か .mp3 で終わる必要があります</translation>
    </message>
    <message>
        <source>Put Motion</source>
        <translation>モーションを設定</translation>
    </message>
    <message>
        <source>New Motion</source>
        <translation>新規モーション</translation>
    </message>
    <message>
        <source>Change Motion</source>
        <translation>モーションを変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete Motion</source>
        <translation>モーションを削除</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>トリミング</translation>
    </message>
    <message>
        <source>the sound is not trimmed, so it is now %1 s late</source>
        <translation>音声はトリミングされないため、%1 秒遅れます</translation>
    </message>
    <message>
        <source>Close the Loop</source>
        <translation>ループを閉じる</translation>
    </message>
    <message>
        <source>Reduce Keys</source>
        <translation>キーを減らす</translation>
    </message>
    <message>
        <source>Key the Mouth</source>
        <translation>口のキーを打つ</translation>
    </message>
    <message>
        <source>Bake Physics into Motions</source>
        <translation>物理演算をモーションにベイク</translation>
    </message>
    <message>
        <source>Bake Physics</source>
        <translation>物理演算をベイク</translation>
    </message>
    <message>
        <source>motions</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>edits of motions, of expressions and of the export&apos;s other files</source>
        <translation>モーション、表情、書き出しのその他のファイルの編集</translation>
    </message>
    <message>
        <source>another motion is called “%1”</source>
        <translation>「%1」という名前のモーションがほかにあります</translation>
    </message>
    <message>
        <source>a motion needs a name</source>
        <translation>モーションには名前が必要です</translation>
    </message>
    <message>
        <source>group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>the curve of %1</source>
        <translation>%1 のカーブ</translation>
    </message>
    <message>
        <source>this is not a WAV or an MP3 that can be read</source>
        <translation>読み込める WAV または MP3 ではありません</translation>
    </message>
    <message>
        <source>a sound can last %1 s at most</source>
        <translation>音声の長さは最大 %1 秒です</translation>
    </message>
    <message>
        <source>the video cannot be encoded</source>
        <translation>動画をエンコードできません</translation>
    </message>
    <message>
        <source>MP4 and ProRes need the program ffmpeg, which is not installed; install it, or choose WebM or GIF</source>
        <translation>MP4 と ProRes にはプログラム ffmpeg が必要ですが、インストールされていません。インストールするか、WebM か GIF を選んでください</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg が動画を作成できませんでした: %1</translation>
    </message>
    <message>
        <source>expected a colour such as #00FF00, or transparent, white, black, green or blue, but was given %1</source>
        <translation>#00FF00 のような色か、transparent、white、black、green、blue が必要ですが、%1 が指定されました</translation>
    </message>
    <message>
        <source>an MP4 cannot be transparent; choose a colour, or WebM or ProRes</source>
        <translation>MP4 は透明にできません。色を選ぶか、WebM か ProRes にしてください</translation>
    </message>
    <message>
        <source>the name must end in .webm, .webp, .gif, .png, .mp4 or .mov; for numbered pictures, in ####.png</source>
        <translation>名前は .webm、.webp、.gif、.png、.mp4、.mov のいずれかで、連番画像なら ####.png で終わる必要があります</translation>
    </message>
    <message>
        <source>the video would have %1 frames; the limit is %2</source>
        <translation>動画が %1 フレームになります。上限は %2 です</translation>
    </message>
    <message>
        <source>a video can have %1 pixels each way</source>
        <translation>動画は縦横それぞれ %1 ピクセルまでです</translation>
    </message>
    <message>
        <source>viewers play a GIF at up to 50 frames a second</source>
        <translation>GIF の再生は毎秒 50 フレームまでです</translation>
    </message>
    <message>
        <source>the video cannot be prepared here; the disk may be full</source>
        <translation>ここに動画を準備できません。ディスクがいっぱいの可能性があります</translation>
    </message>
    <message>
        <source>“%1” is the paper behind the figure, so it is left out</source>
        <translation>「%1」は人物の背後の用紙なので除外します</translation>
    </message>
    <message>
        <source>“%1” has specks far from the rest of its paint, which are left out</source>
        <translation>「%1」の絵から離れた所にあるゴミを除外します</translation>
    </message>
    <message>
        <source>“%1” moves less than usual, so that nothing shows through</source>
        <translation>隙間が見えないよう、「%1」の動きを通常より小さくしました</translation>
    </message>
    <message>
        <source>at rest, “%1” does not look as it was drawn; check its role</source>
        <translation>静止時の「%1」が原画と異なります。役割を確認してください</translation>
    </message>
    <message>
        <source>a hole opens at “%1” when the head turns; paint more of what is behind it</source>
        <translation>顔を向けると「%1」に穴が開きます。背後をもっと描き足してください</translation>
    </message>
    <message>
        <source>“%1” breaks through “%2”</source>
        <translation>「%1」が「%2」からはみ出します</translation>
    </message>
    <message>
        <source>an eye does not shut; give its layers their roles</source>
        <translation>閉じない目があります。レイヤーに役割を設定してください</translation>
    </message>
    <message>
        <source>the mouth does not open; give its layers their roles</source>
        <translation>口が開きません。レイヤーに役割を設定してください</translation>
    </message>
    <message>
        <source>no layer is named as part of a head, so only the body moves; give the layers their roles</source>
        <translation>頭の一部とわかる名前のレイヤーがないため、体だけが動きます。レイヤーに役割を設定してください</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Eyes shut</source>
        <translation>目を閉じる</translation>
    </message>
    <message>
        <source>Mouth open</source>
        <translation>口を開ける</translation>
    </message>
    <message>
        <source>Winking</source>
        <translation>ウインク</translation>
    </message>
    <message>
        <source>Frowning</source>
        <translation>しかめ面</translation>
    </message>
    <message>
        <source>Saying I</source>
        <translation>「い」の口</translation>
    </message>
    <message>
        <source>Saying O</source>
        <translation>「お」の口</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>only an arm that is shown can reach for a point</source>
        <translation>点に手を伸ばせるのは表示中の腕だけです</translation>
    </message>
    <message>
        <source>an outfit set takes two or more parts or meshes, none inside another</source>
        <translation>衣装セットには、互いに含まれない2つ以上のパーツかメッシュが必要です</translation>
    </message>
    <message>
        <source>there is no mesh in the selection</source>
        <translation>選択範囲にメッシュがありません</translation>
    </message>
    <message>
        <source>smaller textures would replace the model&apos;s own; export into another folder</source>
        <translation>縮小したテクスチャがモデル本来のものを置き換えてしまいます。別のフォルダーに書き出してください</translation>
    </message>
    <message>
        <source>only the export of a whole model takes a texture size</source>
        <translation>テクスチャサイズはモデル全体の書き出しでのみ指定できます</translation>
    </message>
    <message>
        <source>only an arm can hold a prop</source>
        <translation>小物を持てるのは腕だけです</translation>
    </message>
    <message>
        <source>Reach with an Arm</source>
        <translation>腕を伸ばす</translation>
    </message>
    <message>
        <source>the motion is now as long as its sound, which is %1 s</source>
        <translation>モーションの長さを音声に合わせて %1 秒にしました</translation>
    </message>
    <message>
        <source>physics drives %2, so its keys in “%1” are replaced</source>
        <translation>%2 は物理演算で動くため、「%1」のそのキーを置き換えます</translation>
    </message>
    <message>
        <source>Check the Rig</source>
        <translation>リグをチェック</translation>
    </message>
    <message>
        <source>a path takes two or more handles, and a new place for each</source>
        <translation>パスには2つ以上のハンドルと、それぞれの移動先が必要です</translation>
    </message>
    <message>
        <source>“%1” is not a rotation deformer that is shown</source>
        <translation>「%1」は表示中の回転デフォーマではありません</translation>
    </message>
    <message>
        <source>Bend along a Path</source>
        <translation>パスに沿って曲げる</translation>
    </message>
    <message>
        <source>Split Mesh</source>
        <translation>メッシュを分割</translation>
    </message>
    <message>
        <source>a twin is chosen for one other object</source>
        <translation>対になるオブジェクトは、別の1つのオブジェクトに対して選びます</translation>
    </message>
    <message>
        <source>“%1” is not a mesh, so it cannot be a hit area</source>
        <translation>「%1」はメッシュではないため、当たり判定にできません</translation>
    </message>
    <message>
        <source>“%1” is not a part, so it cannot be in a pose group</source>
        <translation>「%1」はパーツではないため、ポーズグループに入れられません</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>パーツを追加</translation>
    </message>
    <message>
        <source>Make Toggle</source>
        <translation>切り替えを作成</translation>
    </message>
    <message>
        <source>Make Outfit Set</source>
        <translation>衣装セットを作成</translation>
    </message>
    <message>
        <source>Change Hit Area</source>
        <translation>当たり判定を変更</translation>
    </message>
    <message>
        <source>Change Pose Group</source>
        <translation>ポーズグループを変更</translation>
    </message>
    <message>
        <source>The pose groups</source>
        <translation>ポーズグループ</translation>
    </message>
    <message>
        <source>this is not a Krita document</source>
        <translation>Krita のドキュメントではありません</translation>
    </message>
    <message>
        <source>the pixels of the layer “%1” are damaged</source>
        <translation>レイヤー「%1」のピクセルが破損しています</translation>
    </message>
    <message>
        <source>this folder does not exist</source>
        <translation>このフォルダーは存在しません</translation>
    </message>
    <message>
        <source>“%1” is all in one piece; split it along a line instead</source>
        <translation>「%1」はひとつながりです。線で分割してください</translation>
    </message>
    <message>
        <source>the line does not cross “%1”</source>
        <translation>線が「%1」を横切っていません</translation>
    </message>
    <message>
        <source>“%1” is too fine or too scattered to be split</source>
        <translation>「%1」は細かすぎるか散らばりすぎていて分割できません</translation>
    </message>
    <message>
        <source>the toggle “%1” shows that already</source>
        <translation>それはすでに切り替え「%1」で表示されます</translation>
    </message>
    <message>
        <source>the parameter “%1” stays for your motions, or for the keyforms that you shaped by hand; delete it if you no longer want them</source>
        <translation>パラメータ「%1」は、モーションや手作業で整えたキーフォームのために残ります。不要なら削除してください</translation>
    </message>
    <message>
        <source>“%1” is a joint of an arm; turn it with its slider, and move it with the Bones tool</source>
        <translation>「%1」は腕の関節です。回転はスライダーで、移動はボーンツールで行ってください</translation>
    </message>
</context>
<context>
    <name>GlueSection</name>
    <message>
        <source>Glue</source>
        <translation>グルー</translation>
    </message>
    <message>
        <source>Unglue the chosen points, or all</source>
        <translation>選択した点、またはすべてのグルーを解除</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>適用度</translation>
    </message>
    <message>
        <source>How firmly the glue holds in this keyform</source>
        <translation>このキーフォームでグルーが効く強さです</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How much of the way this mesh goes, at the chosen points or at all; the other goes the rest</source>
        <translation>選択した点またはすべての点で、このメッシュが寄る割合です。残りは相手が寄ります</translation>
    </message>
    <message>
        <source>Glued to</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Give the glue keys on the chosen parameter</source>
        <translation>選択中のパラメータにグルーのキーを追加</translation>
    </message>
</context>
<context>
    <name>GuardedWrite</name>
    <message>
        <source>%1 cannot be written. Your work is still open.</source>
        <translation>%1 を書き込めません。作業内容は開いたままです。</translation>
    </message>
    <message>
        <source>%1 cannot be written. Your work is still open, and the files are as they were.</source>
        <translation>%1 を書き込めません。作業内容は開いたままで、ファイルは元のままです。</translation>
    </message>
    <message>
        <source>Choose Another Name…</source>
        <translation>別名で保存…</translation>
    </message>
    <message>
        <source>%1 has changed on disk since Furiko read it.</source>
        <translation>%1 は、Furiko が読み込んだ後にディスク上で変更されています。</translation>
    </message>
    <message>
        <source>If you overwrite it, what the other program wrote is kept beside it as a backup.</source>
        <translation>上書きする場合、ほかのプログラムが書いた内容はバックアップとして隣に残します。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Write a file outside the model&apos;s folder?</source>
        <translation>モデルのフォルダーの外にファイルを書き込みますか？</translation>
    </message>
    <message>
        <source>The model leads to this file:
%1</source>
        <translation>モデルが指しているのはこのファイルです：
%1</translation>
    </message>
    <message>
        <source>Write It There</source>
        <translation>そこに書き込む</translation>
    </message>
    <message>
        <source>The original model does not have the rig that was edited here.</source>
        <translation>元のモデルには、ここで編集したリグが含まれていません。</translation>
    </message>
    <message>
        <source>New swings and bakes would not play in it. The whole model has them.</source>
        <translation>新しい揺れやベイクは元のモデルでは動きません。モデル全体を書き出すと含まれます。</translation>
    </message>
    <message>
        <source>Export the Whole Model…</source>
        <translation>モデル全体を書き出す…</translation>
    </message>
    <message>
        <source>Export Only the Physics</source>
        <translation>物理演算だけ書き出す</translation>
    </message>
    <message numerus="yes">
        <source>Export without %n invalid group(s)?</source>
        <translation>
            <numerusform>無効なグループ %n 個を除いて書き出しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Not all that was edited here can go back into the project.</source>
        <translation>ここでの編集の一部はプロジェクトに戻せません。</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Opened</source>
        <translation>開いた状態</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>InputRow</name>
    <message>
        <source>Position Y</source>
        <translation>位置Y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Type: a position pushes the root, and an angle tilts gravity</source>
        <translation>種別：位置は根元を動かし、角度は重力を傾けます</translation>
    </message>
    <message>
        <source>Remove input</source>
        <translation>入力を削除</translation>
    </message>
    <message>
        <source>Input type</source>
        <translation>入力の種別</translation>
    </message>
</context>
<context>
    <name>KeyformSection</name>
    <message>
        <source>Keyform</source>
        <translation>キーフォーム</translation>
    </message>
    <message>
        <source>Keyform commands</source>
        <translation>キーフォームの操作</translation>
    </message>
</context>
<context>
    <name>KeysPanel</name>
    <message>
        <source>Rows to show</source>
        <translation>表示する行</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Rows with keys</source>
        <translation>キーのある行</translation>
    </message>
    <message>
        <source>Rows of the selection</source>
        <translation>選択部分の行</translation>
    </message>
    <message>
        <source>The rows of the selection are the parameters that move what you click on the stage.</source>
        <translation>選択部分の行とは、ステージでクリックしたものを動かすパラメータです。</translation>
    </message>
    <message>
        <source>The time of the first selected key, in seconds</source>
        <translation>最初の選択キーの時刻（秒）</translation>
    </message>
    <message>
        <source>The value of the selected key</source>
        <translation>選択キーの値</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The motion does not end as it starts, so it jumps at each lap.</source>
        <translation>モーションの終わりが始まりと違うため、1周ごとに飛びます。</translation>
    </message>
    <message>
        <source>Time of the key</source>
        <translation>キーの時刻</translation>
    </message>
    <message>
        <source>Value of the key</source>
        <translation>キーの値</translation>
    </message>
</context>
<context>
    <name>MaterialSection</name>
    <message>
        <source>Material</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Fine hair</source>
        <translation>細い髪</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Thick hair</source>
        <translation>太い髪</translation>
    </message>
    <message>
        <source>Silk</source>
        <translation>シルク</translation>
    </message>
    <message>
        <source>Cotton</source>
        <translation>コットン</translation>
    </message>
    <message>
        <source>Denim</source>
        <translation>デニム</translation>
    </message>
    <message>
        <source>Leather</source>
        <translation>レザー</translation>
    </message>
    <message>
        <source>Jelly</source>
        <translation>ゼリー</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>Stiffness from the root to the tip</source>
        <translation>根元から先端方向への伸びにくさ</translation>
    </message>
    <message>
        <source>Shear</source>
        <translation>せん断</translation>
    </message>
    <message>
        <source>Stiffness against being skewed</source>
        <translation>斜め方向へのゆがみにくさ</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>曲げ</translation>
    </message>
    <message>
        <source>Stiffness against curling</source>
        <translation>曲がりにくさ</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Stiffness against being squashed</source>
        <translation>つぶれにくさ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>復元力</translation>
    </message>
    <message>
        <source>How quickly it springs back to its drawn shape</source>
        <translation>描かれた形に戻る速さ</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Calms motion within the piece</source>
        <translation>ピース内部の動きを抑えます</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空気抵抗</translation>
    </message>
    <message>
        <source>Slows it as a whole, and lets the wind carry it</source>
        <translation>全体の動きを遅くし、風になびくようにします</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>More makes it swing quicker, and hang straighter when tilted</source>
        <translation>大きいほど速く揺れ、傾けたときにまっすぐ垂れます</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rig</source>
        <translation>リグ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>テイク(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>メイン</translation>
    </message>
    <message>
        <source>&amp;New Group</source>
        <translation>新規グループ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Famil&amp;y</source>
        <translation>ファミリー(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>その他(&amp;M)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keyforms</source>
        <translation>キーフォーム(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation>パラメータ(&amp;P)</translation>
    </message>
    <message>
        <source>The A&amp;rt</source>
        <translation>原画(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>物理演算(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>モーション(&amp;M)</translation>
    </message>
</context>
<context>
    <name>MotionList</name>
    <message>
        <source>Motions</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>Only in the project</source>
        <translation>プロジェクトのみ</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>グループなし</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>MotionSection</name>
    <message>
        <source>This motion</source>
        <translation>このモーション</translation>
    </message>
    <message>
        <source>Motion name</source>
        <translation>モーション名</translation>
    </message>
    <message>
        <source>Hosts play the motions of the group Idle by themselves.</source>
        <translation>グループ Idle のモーションは、ホストが自動で再生します。</translation>
    </message>
    <message>
        <source>A motion of the model is delivered with it. Any other is kept only in the project.</source>
        <translation>モデルのモーションはモデルと一緒に納品されます。それ以外はプロジェクトにのみ保存されます。</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>%1, in seconds. Type -1 to leave it to the runtime, which takes one second.</source>
        <translation>%1（秒）。-1 と入力するとランタイムに任せ、1秒になります。</translation>
    </message>
    <message>
        <source>How far a recording may stray when it becomes keys, in percent of half a range</source>
        <translation>録画をキーにするときに許すずれ（範囲の半分に対する％）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>fps</translation>
    </message>
    <message>
        <source>Fades</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>in</source>
        <translation>イン</translation>
    </message>
    <message>
        <source>out</source>
        <translation>アウト</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>Within %</source>
        <translation>許容 %</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Part of the model</source>
        <translation>モデルに含める</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Motion group</source>
        <translation>モーションのグループ</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>長さ（秒）</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>毎秒のフレーム数</translation>
    </message>
    <message>
        <source>Fade-in</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>Fade-out</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Remove the sound</source>
        <translation>音声を外す</translation>
    </message>
</context>
<context>
    <name>Parameter</name>
    <message>
        <source>%1 to %2, guessed</source>
        <translation>%1～%2（推定）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>PartActions</name>
    <message>
        <source>Its slider is under Toggles, and an expression switches it.</source>
        <translation>スライダーは Toggles の下にあり、表情で切り替えられます。</translation>
    </message>
    <message>
        <source>Put into a New &amp;Part…</source>
        <translation>新しいパーツに入れる(&amp;P)…</translation>
    </message>
    <message>
        <source>New Part</source>
        <translation>新しいパーツ</translation>
    </message>
    <message>
        <source>Make T&amp;oggle</source>
        <translation>切り替えを作成(&amp;O)</translation>
    </message>
    <message>
        <source>Make O&amp;utfit Set</source>
        <translation>衣装セットを作成(&amp;U)</translation>
    </message>
    <message>
        <source>Make Pose Group</source>
        <translation>ポーズグループを作成</translation>
    </message>
    <message>
        <source>Hit Area</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Held by an Arm</source>
        <translation>腕に持たせる</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Another Name…</source>
        <translation>別の名前…</translation>
    </message>
    <message>
        <source>Take out of Its Pose Group</source>
        <translation>ポーズグループから外す</translation>
    </message>
</context>
<context>
    <name>PiecesSection</name>
    <message>
        <source>Pieces</source>
        <translation>ピース</translation>
    </message>
    <message>
        <source>Simulate the selection</source>
        <translation>選択対象をシミュレート</translation>
    </message>
    <message>
        <source>Simulate the selected meshes as one piece</source>
        <translation>選択したメッシュを1つのピースとしてシミュレートします</translation>
    </message>
    <message>
        <source>Click a mesh of hair, cloth or jelly on the model, and press Add.</source>
        <translation>モデル上で髪、布、ゼリーなどのメッシュをクリックし、「追加」を押してください。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Delete the piece and its bake</source>
        <translation>ピースとそのベイクを削除</translation>
    </message>
</context>
<context>
    <name>PinsSection</name>
    <message>
        <source>Pins</source>
        <translation>ピン</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Held share</source>
        <translation>固定範囲</translation>
    </message>
    <message>
        <source>How much of its length follows the rig outright</source>
        <translation>長さのうち、リグに完全に追従する割合</translation>
    </message>
    <message>
        <source>Clear what was painted</source>
        <translation>ペイントした内容を消去</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Paint pins</source>
        <translation>ピンを塗る</translation>
    </message>
    <message>
        <source>Paint stiffness</source>
        <translation>硬さを塗る</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシ径</translation>
    </message>
</context>
<context>
    <name>RoleMenu</name>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Front hair</source>
        <translation>前髪</translation>
    </message>
    <message>
        <source>Side hair</source>
        <translation>横髪</translation>
    </message>
    <message>
        <source>Back hair</source>
        <translation>後ろ髪</translation>
    </message>
    <message>
        <source>Standing hair</source>
        <translation>アホ毛</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Lash or lid</source>
        <translation>まつげ・まぶた</translation>
    </message>
    <message>
        <source>Eye white</source>
        <translation>白目</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>瞳</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>瞳孔</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>ハイライト</translation>
    </message>
    <message>
        <source>Crease</source>
        <translation>二重</translation>
    </message>
    <message>
        <source>Whole eye</source>
        <translation>目全体</translation>
    </message>
    <message>
        <source>Shut eye</source>
        <translation>閉じ目</translation>
    </message>
    <message>
        <source>Smiling eye</source>
        <translation>笑い目</translation>
    </message>
    <message>
        <source>Brow</source>
        <translation>眉</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Whole mouth</source>
        <translation>口全体</translation>
    </message>
    <message>
        <source>Upper lip</source>
        <translation>上唇</translation>
    </message>
    <message>
        <source>Lower lip</source>
        <translation>下唇</translation>
    </message>
    <message>
        <source>Inside of the mouth</source>
        <translation>口の中</translation>
    </message>
    <message>
        <source>Teeth</source>
        <translation>歯</translation>
    </message>
    <message>
        <source>Tongue</source>
        <translation>舌</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>鼻</translation>
    </message>
    <message>
        <source>Blush</source>
        <translation>照れ</translation>
    </message>
    <message>
        <source>Ear</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>Earring</source>
        <translation>耳飾り</translation>
    </message>
    <message>
        <source>Headwear</source>
        <translation>帽子・髪飾り</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>体</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>首</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translation>上半身</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>腕</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>スカート</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>ズボン</translation>
    </message>
    <message>
        <source>Leg</source>
        <translation>脚</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>リボン</translation>
    </message>
    <message>
        <source>Tie or necklace</source>
        <translation>ネクタイ・ネックレス</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>しっぽ</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>L</source>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <translation>右</translation>
    </message>
    <message>
        <source>The rig cannot be built. The model is as it was.</source>
        <translation>リグを作れません。モデルは元のままです。</translation>
    </message>
    <message>
        <source>Side by Its Place</source>
        <translation>左右を位置で判断</translation>
    </message>
    <message>
        <source>The Character&apos;s Left</source>
        <translation>キャラクターの左</translation>
    </message>
    <message>
        <source>The Character&apos;s Right</source>
        <translation>キャラクターの右</translation>
    </message>
    <message>
        <source>Both Sides</source>
        <translation>左右両方</translation>
    </message>
    <message>
        <source>Shut mouth</source>
        <translation>閉じた口</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Physics, looping</source>
        <translation>物理演算（ループ）</translation>
    </message>
    <message>
        <source>Physics, from rest</source>
        <translation>物理演算（静止から）</translation>
    </message>
    <message>
        <source>%1 s, frame %2</source>
        <translation>%1 秒、フレーム %2</translation>
    </message>
</context>
<context>
    <name>SheetRows</name>
    <message>
        <source>Part switches</source>
        <translation>パーツの切り替え</translation>
    </message>
    <message>
        <source>Other curves</source>
        <translation>その他のカーブ</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>すべてのキー</translation>
    </message>
    <message>
        <source>Physics writes this parameter, so keys on it show only where no physics plays.</source>
        <translation>このパラメータは物理演算が書き込むため、キーは物理演算のない環境でのみ反映されます。</translation>
    </message>
    <message>
        <source>In VTube Studio, face tracking overrides an idle motion on this parameter.</source>
        <translation>VTube Studio では、このパラメータは顔トラッキングが待機モーションより優先されます。</translation>
    </message>
    <message>
        <source>VTube Studio blinks or breathes with this parameter, which overrides an idle motion.</source>
        <translation>VTube Studio はこのパラメータでまばたきや呼吸を行い、待機モーションより優先されます。</translation>
    </message>
    <message>
        <source>The native and web runtimes switch only the parts that are in a pose group.</source>
        <translation>ネイティブ版と Web 版のランタイムは、ポーズグループにあるパーツだけを切り替えます。</translation>
    </message>
</context>
<context>
    <name>StartUp</name>
    <message>
        <source>A rigging editor for Live2D-style models.</source>
        <translation>Live2D 形式のモデル用のリギングエディタです。</translation>
    </message>
    <message>
        <source>Open the demo character.</source>
        <translation>デモキャラクターを開きます。</translation>
    </message>
    <message>
        <source>Draw without OpenGL from now on, as when its driver is faulty.</source>
        <translation>今後は OpenGL を使わずに描画します（ドライバに問題がある場合など）。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A model3.json, moc3, folder or zip; a physics3.json, .cmo3 or project; or layered art.</source>
        <translation>model3.json、moc3、フォルダ、zip、physics3.json、.cmo3、プロジェクト、レイヤー付き原画のいずれか。</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[ファイル]</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Radius: longer swings more slowly</source>
        <translation>Radius：長いほどゆっくり揺れます</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>揺れやすさ</translation>
    </message>
    <message>
        <source>Mobility: higher keeps swinging longer</source>
        <translation>Mobility：大きいほど長く揺れ続けます</translation>
    </message>
    <message>
        <source>Reaction speed</source>
        <translation>反応速度</translation>
    </message>
    <message>
        <source>Delay: higher reacts sooner</source>
        <translation>Delay：大きいほど早く反応します</translation>
    </message>
    <message>
        <source>Convergence speed</source>
        <translation>収束の速さ</translation>
    </message>
    <message>
        <source>Acceleration: higher pulls back down harder</source>
        <translation>Acceleration：大きいほど強く下へ引き戻されます</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影響度</translation>
    </message>
    <message>
        <source>Weight, in percent</source>
        <translation>Weight（パーセント）</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Scale: parameter units per radian</source>
        <translation>Scale：1ラジアンあたりのパラメータ値</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Invert (Reflect): the other way round</source>
        <translation>反転（Reflect）：向きを逆にします</translation>
    </message>
    <message>
        <source>Pendulum no.</source>
        <translation>振り子No</translation>
    </message>
    <message>
        <source>Pendulum no. (VertexIndex): the segment whose angle is read</source>
        <translation>振り子No（VertexIndex）：角度を読み取る段</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>skeleton</source>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>swing</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>置換済み</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完全</translation>
    </message>
</context>
<context>
    <name>WindSection</name>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>風速</translation>
    </message>
    <message>
        <source>Metres a second. Wind is for judging a material: runtimes have none, so it is not baked</source>
        <translation>単位はメートル毎秒。風は素材の確認用です。ランタイムには風がないため、ベイクされません</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>風向</translation>
    </message>
    <message>
        <source>Degrees, clockwise from blowing to the right</source>
        <translation>右向きを基準とした時計回りの角度（度）</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>How much the speed varies</source>
        <translation>風速の変動の大きさ</translation>
    </message>
    <message>
        <source>Gust size</source>
        <translation>突風の規模</translation>
    </message>
    <message>
        <source>Metres across the largest gusts</source>
        <translation>最大の突風の幅（メートル）</translation>
    </message>
    <message>
        <source>Gust rate</source>
        <translation>突風の頻度</translation>
    </message>
    <message>
        <source>How many come in a second</source>
        <translation>1秒あたりの回数</translation>
    </message>
    <message>
        <source>How many layers of ever smaller gusts there are</source>
        <translation>順に細かくなる突風を重ねる層の数</translation>
    </message>
    <message>
        <source>How much smaller each layer is</source>
        <translation>層ごとにどれだけ細かくなるか</translation>
    </message>
    <message>
        <source>How strong each layer is, against the one before</source>
        <translation>1つ前の層に対する各層の強さ</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same gusts</source>
        <translation>シードが同じなら同じ突風になります</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層の数</translation>
    </message>
    <message>
        <source>Layer shrink</source>
        <translation>層の縮小率</translation>
    </message>
    <message>
        <source>Layer strength</source>
        <translation>層の強さ</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>ダークテーマ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>ライトテーマ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>コマンドを検索(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Next Workspace</source>
        <translation>次のワークスペース(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Furiko</source>
        <translation>Furiko について(&amp;A)</translation>
    </message>
    <message>
        <source>A rigging editor for Live2D-style models, under the MIT licence.

Furiko is independent of Live2D Inc. and holds none of its code. Live2D and Cubism are trademarks of Live2D Inc.</source>
        <translation>Live2D 形式のモデルのためのリギングエディターです。MIT ライセンスで提供しています。

Furiko は株式会社 Live2D とは無関係で、同社のコードを含みません。Live2D と Cubism は株式会社 Live2D の商標です。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>Choose the Files to Deliver</source>
        <translation>納品するファイルを選択</translation>
    </message>
</context>
<context>
    <name>furiko::AdjustSection</name>
    <message>
        <source>Adjust</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Whole rig</source>
        <translation>リグ全体</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弾み</translation>
    </message>
    <message>
        <source>Adjust every swing that is not locked. Body follows and face effects stay as they are.</source>
        <translation>ロックされていない揺れをすべて調整します。体の追従と顔の演出はそのままです。</translation>
    </message>
    <message>
        <source>How far it swings, against the last saved version</source>
        <translation>揺れの大きさ（最後に保存したバージョンとの比）</translation>
    </message>
    <message>
        <source>How quickly it swings, against the last saved version</source>
        <translation>揺れの速さ（最後に保存したバージョンとの比）</translation>
    </message>
    <message>
        <source>How long it goes on swinging, against the last saved version</source>
        <translation>揺れの続く長さ（最後に保存したバージョンとの比）</translation>
    </message>
</context>
<context>
    <name>furiko::AdvancedSection</name>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Minimum: what an input&apos;s minimum is mapped to</source>
        <translation>Minimum：入力の最小値に対応する値</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Default: what the middle of an input&apos;s range is mapped to</source>
        <translation>Default：入力範囲の中央に対応する値</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Maximum: what an input&apos;s maximum is mapped to</source>
        <translation>Maximum：入力の最大値に対応する値</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Group id</source>
        <translation>グループID</translation>
    </message>
    <message>
        <source>Id: streaming apps keep their settings for a group under it</source>
        <translation>Id：配信アプリはこの ID でグループごとの設定を保存します</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>角度 (°)</translation>
    </message>
    <message>
        <source>Free wiring</source>
        <translation>自由接続</translation>
    </message>
    <message>
        <source>Play and export the group even if it has no input or no output, reads its own output, or drives what another group does</source>
        <translation>入力や出力がない、自身の出力を入力にしている、ほかのグループと出力が重なるといった場合でも、このグループを再生し、書き出します</translation>
    </message>
</context>
<context>
    <name>furiko::AgentServer</name>
    <message>
        <source>Another Furiko window already allows them.</source>
        <translation>別の Furiko ウィンドウですでに許可されています。</translation>
    </message>
    <message>
        <source>Agent: %1</source>
        <translation>エージェント：%1</translation>
    </message>
    <message>
        <source>An agent wrote %1</source>
        <translation>エージェントが %1 を書き込みました</translation>
    </message>
    <message>
        <source>Allow A&amp;gents</source>
        <translation>エージェントを許可(&amp;G)</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>While agents are allowed, programs of this user can read and change the open document with “furiko-cli mcp --attach”</source>
        <translation>エージェントを許可している間は、このユーザーのプログラムが「furiko-cli mcp --attach」で、開いているドキュメントを読み取り・変更できます</translation>
    </message>
    <message>
        <source>○ Agents allowed</source>
        <translation>○ エージェント許可中</translation>
    </message>
    <message numerus="yes">
        <source>● %n agent(s) connected</source>
        <translation>
            <numerusform>● エージェント %n 件接続中</numerusform>
        </translation>
    </message>
    <message>
        <source>Agents cannot be allowed.</source>
        <translation>エージェントを許可できません。</translation>
    </message>
</context>
<context>
    <name>furiko::AnimateActions</name>
    <message>
        <source>&amp;Empty, 3 Seconds</source>
        <translation>空、3秒(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Idle</source>
        <translation>待機(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Nod</source>
        <translation>うなずく(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Shake the Head</source>
        <translation>首を振る(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tilt the Head</source>
        <translation>首をかしげる(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Laugh</source>
        <translation>笑う(&amp;L)</translation>
    </message>
    <message>
        <source>S&amp;urprise</source>
        <translation>驚く(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;New Motion</source>
        <translation>新規モーション(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;uplicate the Motion</source>
        <translation>モーションを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Close the Loop</source>
        <translation>ループを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Re&amp;duce Keys</source>
        <translation>キーを減らす(&amp;D)</translation>
    </message>
    <message>
        <source>Keys in the motion now: %1</source>
        <translation>モーションのキーは %1 個になりました。</translation>
    </message>
    <message>
        <source>Choose a &amp;Sound…</source>
        <translation>音声を選択(&amp;S)…</translation>
    </message>
    <message>
        <source>Key the &amp;Mouth</source>
        <translation>口のキーを打つ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Bake Physics into It</source>
        <translation>物理演算をベイク(&amp;B)</translation>
    </message>
    <message>
        <source>Bake Physics into &amp;All Motions</source>
        <translation>物理演算を全モーションにベイク(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;This Motion</source>
        <translation>このモーション(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>直線(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smooth</source>
        <translation>スムーズ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ease In and Out</source>
        <translation>イーズイン・アウト(&amp;E)</translation>
    </message>
    <message>
        <source>Ease &amp;In</source>
        <translation>イーズイン(&amp;I)</translation>
    </message>
    <message>
        <source>Ease &amp;Out</source>
        <translation>イーズアウト(&amp;O)</translation>
    </message>
    <message>
        <source>O&amp;vershoot</source>
        <translation>オーバーシュート(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Anticipate</source>
        <translation>予備動作(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;tepped</source>
        <translation>ステップ(&amp;T)</translation>
    </message>
    <message>
        <source>Stepped to the &amp;Next Value</source>
        <translation>インバースステップ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Easing</source>
        <translation>イージング(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Key at the Playhead</source>
        <translation>再生位置にキーを打つ(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete Keys</source>
        <translation>キーを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All Keys</source>
        <translation>すべてのキーを選択(&amp;A)</translation>
    </message>
    <message>
        <source>Cu&amp;t Keys</source>
        <translation>キーを切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy Keys</source>
        <translation>キーをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste at the Playhead</source>
        <translation>再生位置に貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;onto the Selected Rows</source>
        <translation>選択した行に貼り付け(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>左右反転(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reverse</source>
        <translation>逆順にする(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Snap to Frames</source>
        <translation>フレームにスナップ(&amp;S)</translation>
    </message>
    <message>
        <source>One Frame Earl&amp;ier</source>
        <translation>1フレーム前へ(&amp;I)</translation>
    </message>
    <message>
        <source>One Frame &amp;Later</source>
        <translation>1フレーム後へ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>再生／一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Previous &amp;Frame</source>
        <translation>前のフレーム(&amp;F)</translation>
    </message>
    <message>
        <source>Next F&amp;rame</source>
        <translation>次のフレーム(&amp;R)</translation>
    </message>
    <message>
        <source>Previous &amp;Key</source>
        <translation>前のキー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Next Key</source>
        <translation>次のキー(&amp;N)</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>先頭へ(&amp;S)</translation>
    </message>
    <message>
        <source>To the En&amp;d</source>
        <translation>末尾へ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Work Area Starts Here</source>
        <translation>ワークエリアをここから開始(&amp;W)</translation>
    </message>
    <message>
        <source>Work &amp;Area Ends Here</source>
        <translation>ワークエリアをここで終了(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the Work Area</source>
        <translation>ワークエリアを解除(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Trim to the Work Area</source>
        <translation>ワークエリアでトリミング(&amp;T)</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>オニオンスキン(&amp;O)</translation>
    </message>
    <message>
        <source>Time&amp;line</source>
        <translation>タイムライン(&amp;L)</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>音声を選択</translation>
    </message>
    <message>
        <source>Sounds (*.wav *.mp3)</source>
        <translation>音声 (*.wav *.mp3)</translation>
    </message>
    <message>
        <source>Add an &amp;Event at the Playhead…</source>
        <translation>再生位置にイベントを追加(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>furiko::ArtActions</name>
    <message>
        <source>Re&amp;load Art</source>
        <translation>原画を再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Reload Art from &amp;Another File…</source>
        <translation>別のファイルから原画を再読み込み(&amp;A)…</translation>
    </message>
    <message>
        <source>Reload Art</source>
        <translation>原画を再読み込み</translation>
    </message>
    <message>
        <source>&amp;Mesh Density</source>
        <translation>メッシュの密度(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coarse</source>
        <translation>粗い(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>標準(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fine</source>
        <translation>細かい(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Very Fine</source>
        <translation>非常に細かい(&amp;V)</translation>
    </message>
    <message>
        <source>The meshes cannot be made. The model is as it was.</source>
        <translation>メッシュを生成できません。モデルは変更されていません。</translation>
    </message>
    <message>
        <source>No layer has new pixels. Reload the art all the same?</source>
        <translation>絵が変わったレイヤーはありません。それでも原画を再読み込みしますか？</translation>
    </message>
    <message>
        <source>Reload the art? What you made by hand is kept.</source>
        <translation>原画を再読み込みしますか？手作業で作ったものは残ります。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reload Art with Deleted Layers</source>
        <translation>削除したレイヤーも含めて原画を再読み込み</translation>
    </message>
    <message>
        <source>Layered art (*.psd *.psb *.ora *.kra *.png)</source>
        <translation>レイヤー付きの絵 (*.psd *.psb *.ora *.kra *.png)</translation>
    </message>
    <message>
        <source>&amp;Contact Sheet…</source>
        <translation>コンタクトシート(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>furiko::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>furiko::BoneTool</name>
    <message>
        <source>Drag the ring to pose the arm. Reset the pose to edit its joints.</source>
        <translation>リングをドラッグすると腕が動きます。関節を編集するにはポーズをリセットしてください。</translation>
    </message>
    <message>
        <source>Click the meshes of an arm, with Shift for more. Drag a ring to pose an arm.</source>
        <translation>腕のメッシュをクリックします。Shift で追加できます。リングをドラッグすると腕が動きます。</translation>
    </message>
    <message>
        <source>Click the shoulder, which is the root.</source>
        <translation>根元となる肩をクリックしてください。</translation>
    </message>
    <message>
        <source>Click the next joint, and last the tip of the hand. Enter finishes.</source>
        <translation>次の関節をクリックし、最後に手の先をクリックします。Enter で完了します。</translation>
    </message>
    <message>
        <source>Drag the ring to pose the arm. Drag a joint to move it (the tip with Shift), or a bone to add one. Ctrl+click removes one.</source>
        <translation>リングをドラッグすると腕が動きます。関節のドラッグで移動（先端は Shift）、ボーンのドラッグで追加、Ctrl+クリックで削除します。</translation>
    </message>
</context>
<context>
    <name>furiko::BrushTool</name>
    <message>
        <source>Drag to push the points along. [ and ] change the size of the brush.</source>
        <translation>ドラッグして点を押し動かします。[ と ] でブラシの大きさが変わります。</translation>
    </message>
    <message>
        <source>Rub over a dent to smooth it out. [ and ] change the size of the brush.</source>
        <translation>ゆがんだ所をなぞると整います。[ と ] でブラシの大きさが変わります。</translation>
    </message>
</context>
<context>
    <name>furiko::CanvasTool</name>
    <message>
        <source>That mesh or its part is locked. Select it in the tree, or unlock it there.</source>
        <translation>そのメッシュかパーツはロックされています。ツリーで選択するか、ロックを解除してください。</translation>
    </message>
</context>
<context>
    <name>furiko::ChainView</name>
    <message>
        <source>Chain</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>How the selected group chains. A dashed line is a swing that comes too late in the list to be seen.</source>
        <translation>選択したグループのつながりです。破線は、リストでの順番が遅いために反映されない揺れを示します。</translation>
    </message>
</context>
<context>
    <name>furiko::ChangesPanel</name>
    <message>
        <source>Copy as Text</source>
        <translation>テキストをコピー</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Copy the lines that are unfolded, for a note to the client</source>
        <translation>展開中の行を、クライアントへの連絡用にコピー</translation>
    </message>
    <message>
        <source>What changed since</source>
        <translation>変更点の比較元</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>変更はありません。</translation>
    </message>
    <message>
        <source>Copied the changes.</source>
        <translation>変更点をコピーしました。</translation>
    </message>
</context>
<context>
    <name>furiko::CheckPanel</name>
    <message>
        <source>Repair the Files</source>
        <translation>ファイルを修復</translation>
    </message>
    <message>
        <source>Apply every fix that changes no movement. The files on disk change when you export the whole model.</source>
        <translation>動きを変えない修正をすべて適用します。ディスク上のファイルは、モデル全体を書き出したときに変わります。</translation>
    </message>
    <message>
        <source>Show %1 intended</source>
        <translation>意図どおりの %1 件を表示</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
</context>
<context>
    <name>furiko::Checker</name>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Errors: %1 · Warnings: %2 · Notices: %3</source>
        <translation>エラー：%1 · 警告：%2 · 注意：%3</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>The check: %1</source>
        <translation>チェック：%1</translation>
    </message>
</context>
<context>
    <name>furiko::ClipSheet</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Export a Clip</source>
        <translation>クリップの書き出し</translation>
    </message>
    <message>
        <source>%1p</source>
        <translation>%1p</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Left caption</source>
        <translation>左のキャプション</translation>
    </message>
    <message>
        <source>Right caption</source>
        <translation>右のキャプション</translation>
    </message>
    <message>
        <source>Watermark</source>
        <translation>透かし</translation>
    </message>
    <message>
        <source>Both versions play “%1” side by side.</source>
        <translation>両方のバージョンが並んで「%1」を再生します。</translation>
    </message>
</context>
<context>
    <name>furiko::CommandFinder</name>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>コマンド名を入力</translation>
    </message>
    <message>
        <source>No command has those words.</source>
        <translation>その語を含むコマンドはありません。</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>furiko::ConflictDialog</name>
    <message>
        <source>Changed on Both Sides</source>
        <translation>両方で変更されています</translation>
    </message>
    <message>
        <source>In Furiko</source>
        <translation>Furiko 側</translation>
    </message>
    <message>
        <source>In the model&apos;s files</source>
        <translation>モデルのファイル側</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>こちらを残す</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>ファイル側にする</translation>
    </message>
    <message>
        <source>Another program has changed the model&apos;s files where you have edits. All its other changes are taken as they are. The model shows what you choose.</source>
        <translation>あなたが編集した箇所を、別のプログラムがモデルのファイルでも変更しました。それ以外の変更はそのまま取り込まれます。選んだ内容はモデルに表示されます。</translation>
    </message>
    <message>
        <source>All Mine</source>
        <translation>すべてこちら</translation>
    </message>
    <message>
        <source>All Theirs</source>
        <translation>すべてファイル側</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
</context>
<context>
    <name>furiko::ContactRows</name>
    <message>
        <source>Contacts</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>%1 touches %2</source>
        <translation>%1 が %2 に接触</translation>
    </message>
    <message>
        <source>%1 is covered by %2</source>
        <translation>%1 に %2 がかかっています</translation>
    </message>
</context>
<context>
    <name>furiko::CorePreview</name>
    <message>
        <source>Pose with Cubism &amp;Core</source>
        <translation>Cubism Core でポーズ(&amp;C)</translation>
    </message>
    <message>
        <source>Forget the Cubism Core Library</source>
        <translation>Cubism Core ライブラリの指定を解除</translation>
    </message>
    <message>
        <source>Choose the Cubism Core &amp;Library…</source>
        <translation>Cubism Core ライブラリを選択(&amp;L)…</translation>
    </message>
    <message>
        <source>The Cubism Core Library, from Live2D&apos;s SDK</source>
        <translation>Live2D の SDK にある Cubism Core ライブラリ</translation>
    </message>
    <message>
        <source>Libraries (*.dll *.so *.dylib);;All files (*)</source>
        <translation>ライブラリ (*.dll *.so *.dylib);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Starting Cubism Core…</source>
        <translation>Cubism Core を起動中…</translation>
    </message>
    <message>
        <source>That library cannot be used.</source>
        <translation>そのライブラリは使えません。</translation>
    </message>
    <message>
        <source>The check no longer uses Cubism Core.</source>
        <translation>チェックでは Cubism Core を使わなくなりました。</translation>
    </message>
    <message>
        <source>The check now tries each model in Cubism Core %1.</source>
        <translation>今後のチェックでは、各モデルを Cubism Core %1 で試します。</translation>
    </message>
</context>
<context>
    <name>furiko::DeliveryPanel</name>
    <message>
        <source>Target</source>
        <translation>納品先</translation>
    </message>
    <message>
        <source>There is no model, so only the physics3.json goes.</source>
        <translation>モデルがないため、physics3.json だけを納品します。</translation>
    </message>
</context>
<context>
    <name>furiko::ExportSheet</name>
    <message>
        <source>Where</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理演算</translation>
    </message>
    <message>
        <source>Whole model</source>
        <translation>モデル全体</translation>
    </message>
    <message>
        <source>Model as a zip</source>
        <translation>モデルの Zip</translation>
    </message>
    <message>
        <source>Into a .cmo3</source>
        <translation>.cmo3 へ</translation>
    </message>
    <message>
        <source>The Original Project</source>
        <translation>元のプロジェクト</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>納品先</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Cubism Editor projects (*.cmo3)</source>
        <translation>Cubism Editor プロジェクト (*.cmo3)</translation>
    </message>
    <message>
        <source>Show the Check</source>
        <translation>チェックを表示</translation>
    </message>
    <message>
        <source>Cubism physics (*physics3.json)</source>
        <translation>Cubism 物理演算 (*physics3.json)</translation>
    </message>
    <message>
        <source>Cubism models (*model3.json)</source>
        <translation>Cubism モデル (*model3.json)</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip アーカイブ (*.zip)</translation>
    </message>
    <message>
        <source>Only the physics3.json is written, with the groups that play and the frame rate.</source>
        <translation>physics3.json だけを書き出します。有効なグループとフレームレートが含まれます。</translation>
    </message>
    <message>
        <source>%1 is there already, and will be replaced.</source>
        <translation>%1 はすでにあるため、置き換えられます。</translation>
    </message>
    <message>
        <source>Choose the Original…</source>
        <translation>元のファイルを選択…</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>元のファイル：%1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>A Before-and-After Clip…</source>
        <translation>ビフォーアフターのクリップ…</translation>
    </message>
    <message>
        <source>This is the model&apos;s own folder, so only the files that you changed are replaced, even the moc3. Each leaves a .bak copy.</source>
        <translation>モデル自身のフォルダーなので、変更したファイルだけが（moc3 も含めて）置き換えられます。それぞれ .bak のコピーが残ります。</translation>
    </message>
    <message>
        <source>This is experimental: no such copy has been opened in Cubism Editor yet. The original is left as it is. The copy gets the physics, and your parameters, keyforms and deformers.</source>
        <translation>これは実験的な機能です。このコピーを Cubism Editor で開いた実績はまだありません。元のファイルはそのままです。コピーには物理演算と、編集したパラメータ、キーフォーム、デフォーマが入ります。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>These edits cannot go back. Undo them, or go on to write only the physics.</source>
        <translation>次の編集は戻せません。元に戻すか、このまま進んで物理演算だけを書き込んでください。</translation>
    </message>
    <message>
        <source>The copy will be without these:</source>
        <translation>コピーには次のものが入りません:</translation>
    </message>
    <message>
        <source>A Video…</source>
        <translation>動画…</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>原寸</translation>
    </message>
    <message>
        <source>At most %1 pixels</source>
        <translation>最大 %1 ピクセル</translation>
    </message>
    <message>
        <source>The list has the sizes of the textures before they are made smaller.</source>
        <translation>一覧には、縮小する前のテクスチャのサイズが表示されています。</translation>
    </message>
</context>
<context>
    <name>furiko::FamilyActions</name>
    <message>
        <source>Lin&amp;k as a Family</source>
        <translation>ファミリーとしてリンク(&amp;K)</translation>
    </message>
    <message>
        <source>Leave the Family</source>
        <translation>ファミリーから外す</translation>
    </message>
    <message>
        <source>Suggest a Family</source>
        <translation>ファミリーを提案</translation>
    </message>
    <message>
        <source>No three groups outside a family are nearly alike.</source>
        <translation>ファミリーの外に、よく似たグループは 3 つ以上ありません。</translation>
    </message>
    <message>
        <source>Suggestion %1 of %2: the selected groups are nearly alike.</source>
        <translation>提案 %1 / %2：選択したグループはよく似ています。</translation>
    </message>
</context>
<context>
    <name>furiko::FamilySection</name>
    <message>
        <source>Family</source>
        <translation>ファミリー</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>How much the members&apos; reaction speeds differ, so that they do not swing in step</source>
        <translation>そろって揺れないように、メンバーの反応速度をずらす量</translation>
    </message>
    <message>
        <source>Follow the master: %1</source>
        <translation>マスターに従う：%1</translation>
    </message>
    <message>
        <source>While it is ticked, this value follows the master.</source>
        <translation>オンの間、この値はマスターに従います。</translation>
    </message>
    <message>
        <source>It follows “%1” in:</source>
        <translation>「%1」に従う値：</translation>
    </message>
    <message>
        <source>Select Master</source>
        <translation>マスターを選択</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) follow this master.</source>
        <translation>
            <numerusform>%n 個のグループがこのマスターに従います。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select Members</source>
        <translation>メンバーを選択</translation>
    </message>
    <message>
        <source>Link makes the others follow “%1”.</source>
        <translation>リンクすると、ほかは「%1」に従います。</translation>
    </message>
    <message numerus="yes">
        <source>%n other group(s) are nearly alike.</source>
        <translation>
            <numerusform>よく似たグループがほかに %n 個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select several groups to link them.</source>
        <translation>リンクするには複数のグループを選択します。</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>それらを選択</translation>
    </message>
</context>
<context>
    <name>furiko::FeelBar</name>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Seconds of one free swing</source>
        <translation>自由に揺れたときの1往復の秒数</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>Seconds from the start of the motion to the first peak</source>
        <translation>動き始めから最初のピークまでの秒数</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>The farthest that any output goes, against its parameter&apos;s end</source>
        <translation>パラメータの端に対する、全出力中の最大の振れ幅</translation>
    </message>
    <message>
        <source>Asked and reached</source>
        <translation>目標と結果</translation>
    </message>
    <message>
        <source>%1, %</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>%1, s</source>
        <translation>%1 (秒)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1. Type a value or drag its name, and the pendulum is solved for it.</source>
        <translation>%1。値を入力するか名前をドラッグすると、その値になるよう振り子を調整します。</translation>
    </message>
    <message>
        <source>First peak</source>
        <translation>最初のピーク</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1: asked %2, reached %3</source>
        <translation>%1：目標 %2、結果 %3</translation>
    </message>
    <message>
        <source>That cannot be met; this is the nearest.</source>
        <translation>目標を満たせないため、最も近い値にしました。</translation>
    </message>
    <message>
        <source>Seconds until every output is still, after the worst of several pulls, steps and shakes, which the curve shows as a shade</source>
        <translation>すべての出力が止まるまでの秒数。引き、ステップ、首振りのうち最も長いもので、曲線の背後に影で表示されます</translation>
    </message>
</context>
<context>
    <name>furiko::FileList</name>
    <message>
        <source>Files to Deliver</source>
        <translation>納品するファイル</translation>
    </message>
    <message>
        <source>These stay behind unless you tick them</source>
        <translation>チェックしない限り納品されません</translation>
    </message>
    <message>
        <source>These go along unless you untick them</source>
        <translation>チェックを外さない限り納品されます</translation>
    </message>
    <message>
        <source>The model names these, so they always go</source>
        <translation>モデルが指定しているため、必ず納品されます</translation>
    </message>
    <message>
        <source>Delivered: %1 of %2 files, %3</source>
        <translation>納品: %2 個中 %1 個のファイル、%3</translation>
    </message>
</context>
<context>
    <name>furiko::FileNews</name>
    <message>
        <source>Locate the Model…</source>
        <translation>モデルを指定…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1（ほか %n 件）</numerusform>
        </translation>
    </message>
    <message>
        <source>Write Them Again</source>
        <translation>もう一度書き込む</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
</context>
<context>
    <name>furiko::FilmSheet</name>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>表示範囲</translation>
    </message>
    <message>
        <source>%1 (needs ffmpeg)</source>
        <translation>%1（ffmpeg が必要）</translation>
    </message>
    <message>
        <source>WebM, for OBS and the web</source>
        <translation>WebM（OBS や Web 用）</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>アニメーション WebP</translation>
    </message>
    <message>
        <source>GIF, for chat</source>
        <translation>GIF（チャット用）</translation>
    </message>
    <message>
        <source>Animated PNG</source>
        <translation>アニメーション PNG</translation>
    </message>
    <message>
        <source>A numbered PNG for each frame</source>
        <translation>フレームごとの連番 PNG</translation>
    </message>
    <message>
        <source>MP4, which is never transparent</source>
        <translation>MP4（透明にはできません）</translation>
    </message>
    <message>
        <source>ProRes 4444, for video editors</source>
        <translation>ProRes 4444（動画編集ソフト用）</translation>
    </message>
    <message>
        <source>What the stage shows</source>
        <translation>ステージの表示どおり</translation>
    </message>
    <message>
        <source>The whole figure</source>
        <translation>全身</translation>
    </message>
    <message>
        <source>A close-up of the selection</source>
        <translation>選択部分のアップ</translation>
    </message>
    <message>
        <source>%1 is there already, and will be replaced.</source>
        <translation>%1 はすでに存在し、置き換えられます。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
</context>
<context>
    <name>furiko::FindingList</name>
    <message>
        <source>Findings</source>
        <translation>検出結果</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>%1 件を修正</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正：%1</translation>
    </message>
    <message>
        <source>Not Intended</source>
        <translation>意図どおりを解除</translation>
    </message>
    <message>
        <source>Intended</source>
        <translation>意図どおり</translation>
    </message>
    <message>
        <source>List this again</source>
        <translation>再び一覧に表示します</translation>
    </message>
    <message>
        <source>It is meant to be so. The project remembers that, and the check stops listing it.</source>
        <translation>意図してこうしています。プロジェクトに記録され、チェックの一覧に出なくなります。</translation>
    </message>
    <message>
        <source>What would go wrong for the client is listed here, with its fix.</source>
        <translation>クライアントの環境で起こりうる問題が、修正方法とともにここに表示されます。</translation>
    </message>
</context>
<context>
    <name>furiko::FrameRateMenu</name>
    <message>
        <source>Frame R&amp;ate</source>
        <translation>フレームレート(&amp;A)</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Other (%1)…</source>
        <translation>その他 (%1)…</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Frames a second, from 1 to 240</source>
        <translation>1秒あたりのフレーム数（1～240）</translation>
    </message>
    <message>
        <source>Keep the feel at %1?</source>
        <translation>%1 でも同じ揺れ方を保ちますか？</translation>
    </message>
    <message>
        <source>The same values swing differently at another rate. Furiko can refit every group so that it moves as it does at %1.</source>
        <translation>同じ値でも、フレームレートが変わると揺れ方が変わります。%1 のときと同じ動きになるよう、すべてのグループを再調整できます。</translation>
    </message>
    <message>
        <source>Refit the Groups</source>
        <translation>グループを再調整</translation>
    </message>
    <message>
        <source>Only Change the Rate</source>
        <translation>レートのみ変更</translation>
    </message>
    <message>
        <source>“%1” is left alone, %2% off its old swing, as no refit did better.</source>
        <translation>「%1」は再調整しても改善しないため、そのままにしました（元の揺れとの差は %2%）。</translation>
    </message>
    <message numerus="yes">
        <source>Refitted %1 of %n group(s). The Log has each one.</source>
        <translation>
            <numerusform>%n グループ中 %1 個を再調整しました。詳細はログを参照してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Frame rate (Fps): the preview and the exported physics both run at it</source>
        <translation>フレームレート（Fps）：プレビューも書き出した物理演算もこのレートで動作します</translation>
    </message>
    <message>
        <source>Rewiring comes closer still, but a group may gain inputs, outputs and a segment.</source>
        <translation>配線も変えるとさらに近づきますが、グループに入力、出力、振り子の段が増えることがあります。</translation>
    </message>
    <message>
        <source>Refit and Rewire</source>
        <translation>再調整して配線も変更</translation>
    </message>
    <message>
        <source>“%1” is within %2% of its old swing in gentle motion and %3% in wild motion. It would have been up to %4% off.</source>
        <translation>「%1」と以前の揺れとの差は、穏やかな動きで %2%、激しい動きで %3% です。そのままなら最大 %4% ずれていました。</translation>
    </message>
</context>
<context>
    <name>furiko::GroupActions</name>
    <message>
        <source>&amp;Blank Pendulum</source>
        <translation>空の振り子(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy, Without Outputs</source>
        <translation>出力なしでコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mirrored Copy</source>
        <translation>反転コピー(&amp;M)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>名前を変更(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find Group</source>
        <translation>グループを検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Restore Generated Values</source>
        <translation>生成時の値に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下へ移動(&amp;W)</translation>
    </message>
    <message>
        <source>Select &amp;Previous</source>
        <translation>前を選択(&amp;P)</translation>
    </message>
    <message>
        <source>Select Ne&amp;xt</source>
        <translation>次を選択(&amp;X)</translation>
    </message>
    <message>
        <source>Pendulum %1</source>
        <translation>振り子 %1</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>%1 mirrored</source>
        <translation>%1 の反転</translation>
    </message>
    <message>
        <source>Name Groups by What They Mo&amp;ve</source>
        <translation>動かすものでグループに名前を付ける(&amp;V)</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Copied “%1”</source>
        <translation>「%1」をコピーしました</translation>
    </message>
    <message>
        <source>Paste Pendulum</source>
        <translation>振り子を貼り付け</translation>
    </message>
    <message>
        <source>Paste Inputs</source>
        <translation>入力を貼り付け</translation>
    </message>
    <message>
        <source>Paste Feel</source>
        <translation>揺れ方を貼り付け</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>ライブラリ(&amp;L)</translation>
    </message>
    <message>
        <source>From the &amp;Library…</source>
        <translation>ライブラリから(&amp;L)…</translation>
    </message>
    <message>
        <source>Fit Sc&amp;ale to the Test Motions</source>
        <translation>倍率をテストの動きに合わせる(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Solo on the Stage</source>
        <translation>ステージでソロ(&amp;S)</translation>
    </message>
    <message>
        <source>Lo&amp;ck</source>
        <translation>ロック(&amp;C)</translation>
    </message>
    <message>
        <source>K&amp;ind</source>
        <translation>種類(&amp;I)</translation>
    </message>
</context>
<context>
    <name>furiko::GroupDelegate</name>
    <message>
        <source>solo</source>
        <translation>ソロ</translation>
    </message>
</context>
<context>
    <name>furiko::GroupList</name>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>No group matches the search.</source>
        <translation>一致するグループはありません。</translation>
    </message>
    <message>
        <source>Rename Folder</source>
        <translation>フォルダーの名前を変更</translation>
    </message>
    <message>
        <source>No groups yet. Press New to have them suggested, or to take one from the Library.</source>
        <translation>グループはまだありません。「新規」から提案を受けるか、ライブラリから選んでください。</translation>
    </message>
</context>
<context>
    <name>furiko::GroupListModel</name>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>%1 を動かします</translation>
    </message>
    <message>
        <source>Follows “%1”</source>
        <translation>「%1」に従います</translation>
    </message>
    <message>
        <source>Click to select the groups of %1, or double-click to rename it.</source>
        <translation>クリックで %1 のグループを選択、ダブルクリックで名前を変更します。</translation>
    </message>
    <message>
        <source>Other groups follow this one.</source>
        <translation>ほかのグループがこのグループに従います。</translation>
    </message>
    <message>
        <source>It was changed by hand after it was generated.</source>
        <translation>生成後に手動で変更されています。</translation>
    </message>
    <message>
        <source>Kind: %1</source>
        <translation>種類: %1</translation>
    </message>
</context>
<context>
    <name>furiko::GroupsPanel</name>
    <message>
        <source>Search groups</source>
        <translation>グループを検索</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新規グループ</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>active %1 / %2</source>
        <translation>有効 %1 / %2</translation>
    </message>
</context>
<context>
    <name>furiko::HeadTool</name>
    <message>
        <source>Drag to turn the head and key it at the playhead. With Shift it tilts, and with Ctrl the body moves. A ring moves an arm.</source>
        <translation>ドラッグで顔を向け、再生位置にキーを打ちます。Shift で傾き、Ctrl で体が動きます。リングで腕を動かせます。</translation>
    </message>
</context>
<context>
    <name>furiko::ImportDialog</name>
    <message>
        <source>Groups to import</source>
        <translation>読み込むグループ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>処理内容</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 の読み込み</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>読み込み</translation>
    </message>
    <message>
        <source>Parameters to map</source>
        <translation>割り当てるパラメータ</translation>
    </message>
    <message>
        <source>Not in this model</source>
        <translation>このモデルにない</translation>
    </message>
    <message>
        <source>New to this rig</source>
        <translation>このリグでは新規</translation>
    </message>
    <message>
        <source>Use instead</source>
        <translation>割り当て先</translation>
    </message>
    <message>
        <source>&amp;Map…</source>
        <translation>割り当て(&amp;M)…</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>クリア(&amp;L)</translation>
    </message>
    <message>
        <source>not mapped</source>
        <translation>未割り当て</translation>
    </message>
    <message>
        <source>Replaces “%1”</source>
        <translation>「%1」を置換</translation>
    </message>
    <message>
        <source>Is added as %1</source>
        <translation>%1 として追加</translation>
    </message>
    <message>
        <source>Is added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>%1, but is invalid. %2</source>
        <translation>%1（ただし無効）。%2</translation>
    </message>
    <message>
        <source>The file has no groups.</source>
        <translation>ファイルにグループがありません。</translation>
    </message>
    <message>
        <source>Tick the groups to import.</source>
        <translation>読み込むグループにチェックを入れてください。</translation>
    </message>
    <message>
        <source>The frame rate changes from %1 to %2.</source>
        <translation>フレームレートが %1 から %2 に変わります。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s) with the same outputs will be switched off: %1</source>
        <translation>
            <numerusform>出力が同じ %n 個のグループがオフになります：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>動かすもの</translation>
    </message>
    <message>
        <source>&amp;Replace groups that move the same</source>
        <translation>同じものを動かすグループを置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Preview on the model</source>
        <translation>モデルでプレビュー(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add beside them</source>
        <translation>別に追加する(&amp;A)</translation>
    </message>
    <message>
        <source>Is left out</source>
        <translation>読み込みません</translation>
    </message>
    <message numerus="yes">
        <source>%1, without %n missing parameter(s)</source>
        <translation>
            <numerusform>%1（存在しないパラメータ %n 個を除く）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s) were matched by their names. Check them above.</source>
        <translation>
            <numerusform>%n 個のパラメータを名前で対応付けました。上で確認してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Is left out, as its parameters are not here</source>
        <translation>パラメータがないため除外されます</translation>
    </message>
    <message>
        <source>The file was tuned at %1. Its groups are refitted for %2, as closely as they can be.</source>
        <translation>このファイルは %1 で調整されています。グループはできるだけ近くなるよう %2 用に再調整されます。</translation>
    </message>
</context>
<context>
    <name>furiko::InputsSection</name>
    <message>
        <source>Position X</source>
        <translation>位置X</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>Influence %</source>
        <translation>影響度 %</translation>
    </message>
    <message>
        <source>Add input</source>
        <translation>入力を追加</translation>
    </message>
    <message>
        <source>Nothing moves this pendulum yet. Add an input, or take some from the Library.</source>
        <translation>この振り子を動かすものはまだありません。入力を追加するか、ライブラリから選んでください。</translation>
    </message>
</context>
<context>
    <name>furiko::Inspector</name>
    <message>
        <source>Pages of the group</source>
        <translation>グループのページ</translation>
    </message>
    <message>
        <source>Feel</source>
        <translation>揺れ方</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>Group commands</source>
        <translation>グループの操作</translation>
    </message>
    <message>
        <source>Select a group to see it swing and tune it, or give a parameter physics from the Library.</source>
        <translation>グループを選んで揺れを見ながら調整するか、ライブラリからパラメータに物理演算を付けてください。</translation>
    </message>
    <message>
        <source>Open the Library</source>
        <translation>ライブラリを開く</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 It neither plays nor exports.</source>
        <translation>%1 再生も書き出しもされません。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message numerus="yes">
        <source>Edits apply to all %n selected groups</source>
        <translation>
            <numerusform>編集は選択中の %n グループすべてに適用されます</numerusform>
        </translation>
    </message>
    <message>
        <source>The check lists %1 more.</source>
        <translation>チェックにはほかに %1 件あります。</translation>
    </message>
</context>
<context>
    <name>furiko::KeyActions</name>
    <message>
        <source>Add &amp;Key</source>
        <translation>キーを追加(&amp;K)</translation>
    </message>
    <message>
        <source>Remove Ke&amp;y</source>
        <translation>キーを削除(&amp;Y)</translation>
    </message>
    <message>
        <source>Mirror Key&amp;form</source>
        <translation>キーフォームを反転(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Onion Skin</source>
        <translation>オニオンスキン(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New Parameter…</source>
        <translation>新規パラメータ(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Change Parameter…</source>
        <translation>パラメータを変更(&amp;C)…</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>パラメータを削除</translation>
    </message>
</context>
<context>
    <name>furiko::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.</source>
        <translation>録画中、%1 秒。ステージ上でマウスを動かすかスライダーを動かし、R で停止します。</translation>
    </message>
    <message>
        <source>Choose a motion at the left, or make one with New Motion. Then drag the head or move a slider to set keys.</source>
        <translation>左でモーションを選ぶか、「新規モーション」で作成します。頭をドラッグするかスライダーを動かすとキーが打たれます。</translation>
    </message>
    <message>
        <source>Drag to scrub. Drag an end of the bar, or drag with Shift, to set the work area. Ctrl and the wheel zoom.</source>
        <translation>ドラッグでスクラブします。バーの端をドラッグするか Shift を押しながらドラッグすると、ワークエリアを設定できます。Ctrl とホイールでズームします。</translation>
    </message>
    <message>
        <source>&amp;Edit the Event…</source>
        <translation>イベントを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete the Event</source>
        <translation>イベントを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
</context>
<context>
    <name>furiko::KnifeTool</name>
    <message>
        <source>Click a mesh to split it.</source>
        <translation>分割するメッシュをクリックしてください。</translation>
    </message>
    <message>
        <source>Drag a line across the mesh to split it in two.</source>
        <translation>メッシュを横切る線をドラッグすると2つに分割します。</translation>
    </message>
</context>
<context>
    <name>furiko::LibraryCard</name>
    <message>
        <source>no swing</source>
        <translation>揺れなし</translation>
    </message>
    <message>
        <source>%1 s · rest %2 s</source>
        <translation>%1 秒 · 静止 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>furiko::LibraryPanel</name>
    <message>
        <source>Search the Library</source>
        <translation>ライブラリを検索</translation>
    </message>
    <message>
        <source>What to take</source>
        <translation>適用する内容</translation>
    </message>
    <message>
        <source>No entry matches the search.</source>
        <translation>一致する項目はありません。</translation>
    </message>
    <message>
        <source>Take all of it</source>
        <translation>すべて適用</translation>
    </message>
    <message>
        <source>Only the pendulum</source>
        <translation>振り子のみ</translation>
    </message>
    <message>
        <source>Only the inputs</source>
        <translation>入力のみ</translation>
    </message>
    <message>
        <source>For the selected groups</source>
        <translation>選択したグループに効きます</translation>
    </message>
    <message>
        <source>For a parameter without physics</source>
        <translation>物理演算のないパラメータに適用</translation>
    </message>
    <message>
        <source>&amp;Save the Selected Group…</source>
        <translation>選択したグループを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Import Entries…</source>
        <translation>項目を読み込み(&amp;I)…</translation>
    </message>
    <message>
        <source>Share &amp;All of Mine as a File…</source>
        <translation>マイ項目をすべてファイルで共有(&amp;A)…</translation>
    </message>
    <message>
        <source>My Entries</source>
        <translation>マイ項目</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Recipes for several parameters</source>
        <translation>複数パラメータ用のレシピ</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>マイ項目</translation>
    </message>
    <message>
        <source>A pendulum alone</source>
        <translation>振り子のみ</translation>
    </message>
    <message>
        <source>Inputs alone</source>
        <translation>入力のみ</translation>
    </message>
    <message>
        <source>Right-click to rename, share or delete it.</source>
        <translation>右クリックで名前の変更、共有、削除ができます。</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n 個のグループ</numerusform>
        </translation>
    </message>
    <message>
        <source>A parameter without physics…</source>
        <translation>物理演算のないパラメータ…</translation>
    </message>
    <message>
        <source>Point at an entry to try it, and click to take it. Each shows the time of one swing and the time to rest.</source>
        <translation>項目を指すと試せ、クリックで適用します。それぞれ 1 回の揺れの時間と静止までの時間を示します。</translation>
    </message>
</context>
<context>
    <name>furiko::LinkSection</name>
    <message>
        <source>Live link</source>
        <translation>ライブ連携</translation>
    </message>
    <message>
        <source>To the VTube Studio on this computer</source>
        <translation>このコンピュータの VTube Studio へ</translation>
    </message>
    <message>
        <source>Restore the Original</source>
        <translation>オリジナルを復元</translation>
    </message>
    <message>
        <source>Put back the physics that VTube Studio had before Sync</source>
        <translation>同期する前の VTube Studio の物理演算に戻します</translation>
    </message>
    <message>
        <source>Play the Take There</source>
        <translation>テイクを向こうで再生</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s port</source>
        <translation>VTube Studio のポート</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Write each edit into VTube Studio&apos;s copy of the model, and reload it there</source>
        <translation>編集のたびに VTube Studio 側のモデルへ書き込み、再読み込みします</translation>
    </message>
    <message>
        <source>Link state</source>
        <translation>連携の状態</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>%1. Sync is now off.</source>
        <translation>%1。同期はオフになりました。</translation>
    </message>
    <message>
        <source>Play the chosen motion in VTube Studio, and lay its swing over Furiko&apos;s</source>
        <translation>選んだモーションを VTube Studio で再生し、その揺れを Furiko の揺れに重ねます</translation>
    </message>
</context>
<context>
    <name>furiko::Log</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>クリア(&amp;L)</translation>
    </message>
</context>
<context>
    <name>furiko::MainWindow</name>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理演算</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>%1[*] – Furiko</source>
        <translation>%1[*] – Furiko</translation>
    </message>
    <message>
        <source>Furiko[*]</source>
        <translation>Furiko[*]</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The graphics card could not draw this model, so Furiko draws it without OpenGL. It looks the same.</source>
        <translation>グラフィックカードでこのモデルを描画できなかったため、OpenGL を使わずに描画します。見た目は同じです。</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>トラッキング</translation>
    </message>
    <message>
        <source>The Group</source>
        <translation>グループ設定</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択対象</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ピース</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Deliver</source>
        <translation>納品</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>シミュレート</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>環境設定(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>キーボードショートカット(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>Take the T&amp;our</source>
        <translation>ツアーを見る(&amp;O)</translation>
    </message>
    <message>
        <source>Motions</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
</context>
<context>
    <name>furiko::Manual</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
</context>
<context>
    <name>furiko::MappingList</name>
    <message>
        <source>Mappings</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>breathing</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>blinking</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>no input</source>
        <translation>入力なし</translation>
    </message>
</context>
<context>
    <name>furiko::MappingsSection</name>
    <message>
        <source>Mappings</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Delete the mapping</source>
        <translation>割り当てを削除</translation>
    </message>
    <message>
        <source>Map another parameter</source>
        <translation>ほかのパラメータを割り当てる</translation>
    </message>
    <message>
        <source>Tracking input</source>
        <translation>トラッキング入力</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>From</source>
        <translation>入力範囲</translation>
    </message>
    <message>
        <source>Input from</source>
        <translation>入力の下端</translation>
    </message>
    <message>
        <source>Input to</source>
        <translation>入力の上端</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Hold the input to its range</source>
        <translation>入力を範囲内に収める</translation>
    </message>
    <message>
        <source>To</source>
        <translation>出力範囲</translation>
    </message>
    <message>
        <source>Output from</source>
        <translation>出力の下端</translation>
    </message>
    <message>
        <source>Output to</source>
        <translation>出力の上端</translation>
    </message>
    <message>
        <source>Hold the output to its range</source>
        <translation>出力を範囲内に収める</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>スムージング</translation>
    </message>
    <message>
        <source>More is calmer, and lags more. It is approximate here.</source>
        <translation>大きいほど穏やかになり、遅れも増えます。ここでは近似です。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>Blink by itself</source>
        <translation>自動でまばたきする</translation>
    </message>
    <message>
        <source>Breathe</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>Breathe, in place of following the input</source>
        <translation>入力に従う代わりに呼吸する</translation>
    </message>
</context>
<context>
    <name>furiko::MatchDialog</name>
    <message>
        <source>Choose what it should move like.</source>
        <translation>どれと同じように動かすかを選んでください。</translation>
    </message>
    <message>
        <source>Match “%1”</source>
        <translation>「%1」を合わせる</translation>
    </message>
    <message>
        <source>What to match</source>
        <translation>合わせる相手</translation>
    </message>
    <message>
        <source>How close it is</source>
        <translation>近さ</translation>
    </message>
    <message>
        <source>Its keys in the motion “%1”</source>
        <translation>モーション「%1」のキー</translation>
    </message>
    <message>
        <source>Another Model…</source>
        <translation>別のモデル…</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>合わせる</translation>
    </message>
    <message>
        <source>Match a Group of Another Model</source>
        <translation>別のモデルのグループに合わせる</translation>
    </message>
    <message>
        <source>Models and physics (*.model3.json *.physics3.json *.furiko *.zip)</source>
        <translation>モデルと物理演算 (*.model3.json *.physics3.json *.furiko *.zip)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開いています</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>合わせています…</translation>
    </message>
    <message>
        <source>It comes within %1% of that movement, and was %2% off.</source>
        <translation>その動きとの差は %1% になります（元は %2%）。</translation>
    </message>
    <message>
        <source>It is %1% off that movement, and no change comes clearly closer.</source>
        <translation>その動きとの差は %1% で、はっきり近づく変更はありません。</translation>
    </message>
</context>
<context>
    <name>furiko::MeshStrip</name>
    <message>
        <source>What moves this</source>
        <translation>これを動かすもの</translation>
    </message>
    <message>
        <source>Parameters of the mesh</source>
        <translation>メッシュのパラメータ</translation>
    </message>
    <message numerus="yes">
        <source>%n parameter(s)</source>
        <translation>
            <numerusform>パラメータ %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit Swing</source>
        <translation>揺れを編集</translation>
    </message>
    <message>
        <source>Add Swing</source>
        <translation>揺れを追加</translation>
    </message>
    <message>
        <source>No group moves it.</source>
        <translation>動かすグループはありません。</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>駆動</translation>
    </message>
    <message>
        <source>fed by</source>
        <translation>上流</translation>
    </message>
    <message>
        <source>More groups</source>
        <translation>ほかのグループ</translation>
    </message>
</context>
<context>
    <name>furiko::MeshTool</name>
    <message>
        <source>Click to add a vertex, and drag one to slide it. Shift+click joins two, and Ctrl+click deletes a vertex or an edge.</source>
        <translation>クリックで頂点を追加し、ドラッグでずらします。Shift+クリックで 2 点を結び、Ctrl+クリックで頂点や辺を削除します。</translation>
    </message>
    <message>
        <source>Click a mesh to edit its vertices.</source>
        <translation>頂点を編集するメッシュをクリックしてください。</translation>
    </message>
</context>
<context>
    <name>furiko::ModelView</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>&amp;Fit the Model</source>
        <translation>モデル全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ズームイン(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ズームアウト(&amp;O)</translation>
    </message>
    <message>
        <source>Outline &amp;What the Group Moves</source>
        <translation>グループが動かす部分の輪郭を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Draw with Open&amp;GL</source>
        <translation>OpenGL で描画(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>This machine has no OpenGL that Furiko can use.</source>
        <translation>このコンピューターには Furiko が使用できる OpenGL がありません。</translation>
    </message>
    <message>
        <source>The model is drawn without it, and looks the same.</source>
        <translation>モデルは OpenGL なしで描画されます。見た目は変わりません。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Chequerboard</source>
        <translation>市松模様(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;White</source>
        <translation>白(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Black</source>
        <translation>黒(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Green Screen</source>
        <translation>グリーンバック(&amp;G)</translation>
    </message>
    <message>
        <source>Wi&amp;ring of the Whole Rig</source>
        <translation>リグ全体の配線(&amp;R)</translation>
    </message>
    <message>
        <source>Frame the &amp;Selection</source>
        <translation>選択対象にズーム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide All Panels</source>
        <translation>すべてのパネルを隠す(&amp;H)</translation>
    </message>
</context>
<context>
    <name>furiko::ModelWatcher</name>
    <message>
        <source>%1. Furiko shows the model as it was.</source>
        <translation>%1。Furiko は変更前のモデルを表示しています。</translation>
    </message>
    <message>
        <source>The model&apos;s files have changed where you have edits. It cannot be exported until you choose.</source>
        <translation>編集した箇所がモデルのファイルでも変更されています。どちらかを選ぶまで書き出せません。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Reloaded the model</source>
        <translation>モデルを再読み込みしました</translation>
    </message>
</context>
<context>
    <name>furiko::MotionPicker</name>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>What moves the model. A test motion is also what the response curve shows.</source>
        <translation>モデルを動かすものです。テストモーションは応答カーブにも使われます。</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>テイク</translation>
    </message>
    <message>
        <source>Test motions</source>
        <translation>テストモーション</translation>
    </message>
    <message>
        <source>The model&apos;s motions</source>
        <translation>モデルのモーション</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
</context>
<context>
    <name>furiko::NumberField</name>
    <message>
        <source>The mean of values that differ</source>
        <translation>値が異なるため平均を表示しています</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>furiko::ObjectSection</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択対象</translation>
    </message>
    <message>
        <source>In deformer</source>
        <translation>デフォーマ</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Masked by</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>描画順</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Show Outside the Mask</source>
        <translation>マスクの外側を表示</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>描画モード</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加算（互換）</translation>
    </message>
    <message>
        <source>Multiplicative</source>
        <translation>乗算（互換）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Add (glow)</source>
        <translation>加算（発光）</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>比較（暗）</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>乗算</translation>
    </message>
    <message>
        <source>Colour burn</source>
        <translation>焼き込みカラー</translation>
    </message>
    <message>
        <source>Linear burn</source>
        <translation>焼き込み（リニア）</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>比較（明）</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>スクリーン</translation>
    </message>
    <message>
        <source>Colour dodge</source>
        <translation>覆い焼きカラー</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>ソフトライト</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>ハードライト</translation>
    </message>
    <message>
        <source>Linear light</source>
        <translation>リニアライト</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>%1, for Core 6</source>
        <translation>%1（Core 6 用）</translation>
    </message>
    <message>
        <source>Bézier grid</source>
        <translation>ベジェの分割</translation>
    </message>
    <message>
        <source>Set in all keyforms</source>
        <translation>すべてのキーフォームに設定</translation>
    </message>
    <message>
        <source>Otherwise the draw order, the opacity and the colours are set in the keyform nearest to the sliders</source>
        <translation>オフのときは、描画順、不透明度、色はスライダーに最も近いキーフォームに設定されます</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>横の分割数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>縦の分割数</translation>
    </message>
    <message>
        <source>Divisions</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Select an object in the tree, or click the model.</source>
        <translation>ツリーでオブジェクトを選ぶか、モデルをクリックしてください。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>拡大率</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>furiko::Opener</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>デモ</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 を開けません。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 を開きました</translation>
    </message>
    <message>
        <source>Import Physics</source>
        <translation>物理演算の読み込み</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n group(s) from %1</source>
        <translation>
            <numerusform>%1 から %n 個のグループを読み込みました</numerusform>
        </translation>
    </message>
    <message>
        <source>Locate the Model</source>
        <translation>モデルの指定</translation>
    </message>
    <message>
        <source>Cubism models (*model3.json)</source>
        <translation>Cubism モデル (*model3.json)</translation>
    </message>
    <message>
        <source>Furiko did not close properly. Unsaved work on %1 was kept, from %2.</source>
        <translation>Furiko は正常に終了しませんでした。%1 の未保存の作業（%2 時点）が残っています。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Restored unsaved work on %1</source>
        <translation>%1 の未保存の作業を復元しました</translation>
    </message>
    <message>
        <source>Keep the Modes, for Core 6</source>
        <translation>モードを保つ（Core 6 用）</translation>
    </message>
    <message>
        <source>Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)</source>
        <translation>物理演算、モデル、プロジェクト (*physics3.json *model3.json *.zip *.furiko *.cmo3);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Another program has overwritten your tuning in this model.</source>
        <translation>別のプログラムが、このモデルの調整を上書きしました。</translation>
    </message>
    <message>
        <source>Write It Again</source>
        <translation>もう一度書き込む</translation>
    </message>
    <message>
        <source>Forget It</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Open the Export Instead</source>
        <translation>代わりに書き出しを開く</translation>
    </message>
    <message>
        <source>Cubism Editor projects (*.cmo3)</source>
        <translation>Cubism Editor プロジェクト (*.cmo3)</translation>
    </message>
    <message>
        <source>Physics, models, art and projects (*physics3.json *model3.json *.moc3 *.zip *.psd *.psb *.ora *.kra *.furiko *.cmo3);;All files (*)</source>
        <translation>物理、モデル、絵、プロジェクト (*physics3.json *model3.json *.moc3 *.zip *.psd *.psb *.ora *.kra *.furiko *.cmo3);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>furiko::OutputRow</name>
    <message>
        <source>Show the range fan</source>
        <translation>可動範囲を扇形で表示</translation>
    </message>
    <message>
        <source>Remove output</source>
        <translation>出力を削除</translation>
    </message>
    <message>
        <source>A translation output always gives 0.</source>
        <translation>位置の出力は常に 0 になります。</translation>
    </message>
    <message>
        <source>Make It Angle</source>
        <translation>角度にする</translation>
    </message>
    <message>
        <source>max %1%</source>
        <translation>最大 %1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>furiko::OutputsSection</name>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>This pendulum moves nothing yet. Add the parameter that it should swing.</source>
        <translation>この振り子はまだ何も動かしていません。揺らすパラメータを追加してください。</translation>
    </message>
    <message>
        <source>Fit target in percent</source>
        <translation>調整の目標値（パーセント）</translation>
    </message>
    <message>
        <source>Keep ratios</source>
        <translation>比率を維持</translation>
    </message>
    <message>
        <source>Reset Max</source>
        <translation>最大値リセット</translation>
    </message>
    <message>
        <source>Add output</source>
        <translation>出力を追加</translation>
    </message>
    <message>
        <source>Forget how far the outputs have gone</source>
        <translation>記録された出力の最大値をリセットします</translation>
    </message>
    <message>
        <source>Fit Scale to Max</source>
        <translation>最大値で倍率調整</translation>
    </message>
    <message>
        <source>Sets the scales so that the farthest each output has gone is the target. If they have hardly moved yet, the test motion is used.</source>
        <translation>各出力のこれまでの最大値が目標値になるよう倍率を設定します。まだほとんど動いていない場合は、テストモーションを使います。</translation>
    </message>
    <message>
        <source>Scale all outputs alike, so that the farthest meets the target</source>
        <translation>最も大きい出力が目標値になるよう、すべての出力の倍率を同じ比率で調整します</translation>
    </message>
    <message>
        <source>Fitted to the test motion.</source>
        <translation>テストモーションに合わせて調整しました。</translation>
    </message>
    <message>
        <source>Nothing to fit: the outputs are at the target already, or nothing moves them.</source>
        <translation>調整するものがありません。出力がすでに目標値になっているか、動かす入力がありません。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>目標値</translation>
    </message>
    <message>
        <source>Options of the fit</source>
        <translation>倍率調整のオプション</translation>
    </message>
</context>
<context>
    <name>furiko::OwnEntries</name>
    <message>
        <source>Overwrite the entry “%1”?</source>
        <translation>項目「%1」を上書きしますか？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>操作に失敗しました。</translation>
    </message>
    <message>
        <source>Save in the Library</source>
        <translation>ライブラリに保存</translation>
    </message>
    <message>
        <source>Saved “%1” in the Library</source>
        <translation>「%1」をライブラリに保存しました</translation>
    </message>
    <message>
        <source>&amp;Overwrite with the Selected Group</source>
        <translation>選択したグループで上書き(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>項目名を変更</translation>
    </message>
    <message>
        <source>&amp;Share as a File…</source>
        <translation>ファイルで共有(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the entry “%1”?</source>
        <translation>項目「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import Entries</source>
        <translation>項目の読み込み</translation>
    </message>
    <message>
        <source>Furiko presets (*.json)</source>
        <translation>Furiko プリセット (*.json)</translation>
    </message>
    <message>
        <source>New in the Library: %1</source>
        <translation>ライブラリに追加：%1 件</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>ファイルで共有</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterButton</name>
    <message>
        <source>The model has no parameter %1.</source>
        <translation>モデルにパラメータ %1 はありません。</translation>
    </message>
    <message>
        <source>Parameter: %1</source>
        <translation>パラメータ：%1</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterChecklist</name>
    <message>
        <source>Tick These</source>
        <translation>すべて選ぶ</translation>
    </message>
    <message>
        <source>Ticks all that the search has found. Enter does the same.</source>
        <translation>検索で見つかったものをすべて選びます。Enter でも同じです。</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterDelegate</name>
    <message>
        <source>±%1 guessed</source>
        <translation>±%1 推定</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterDialog</name>
    <message>
        <source>Parameter</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Parameter Range</source>
        <translation>パラメータの範囲</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダ</translation>
    </message>
    <message>
        <source>Enter the range that it has in the model, so that the preview swings as the model will.</source>
        <translation>プレビューが実際のモデルと同じように揺れるよう、モデルでの範囲を入力してください。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>furiko::ParameterPicker</name>
    <message>
        <source>Search, or type a new id</source>
        <translation>検索、または新しい ID を入力</translation>
    </message>
    <message>
        <source>Search parameters</source>
        <translation>パラメータを検索</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>driven by %1</source>
        <translation>%1 が駆動</translation>
    </message>
    <message>
        <source>used by this group</source>
        <translation>このグループで使用中</translation>
    </message>
    <message>
        <source>new parameter</source>
        <translation>新規パラメータ</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersModel</name>
    <message>
        <source>Driven by %1</source>
        <translation>%1 が駆動</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersPanel</name>
    <message>
        <source>Search parameters</source>
        <translation>パラメータを検索</translation>
    </message>
</context>
<context>
    <name>furiko::ParametersView</name>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Reset to &amp;Default</source>
        <translation>デフォルトに戻す(&amp;D)</translation>
    </message>
    <message>
        <source>Select the &amp;Group That Drives It</source>
        <translation>駆動しているグループを選択(&amp;G)</translation>
    </message>
    <message>
        <source>Edit &amp;Range…</source>
        <translation>範囲を編集(&amp;R)…</translation>
    </message>
    <message>
        <source>No parameter matches the search.</source>
        <translation>一致するパラメータはありません。</translation>
    </message>
    <message>
        <source>Parameters appear here when a model is open or a group uses them.</source>
        <translation>モデルを開くか、グループでパラメータを使うと、ここに表示されます。</translation>
    </message>
    <message>
        <source>Give It &amp;Physics from the Library</source>
        <translation>ライブラリから物理演算を付ける(&amp;P)</translation>
    </message>
</context>
<context>
    <name>furiko::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
</context>
<context>
    <name>furiko::PathOverlay</name>
    <message>
        <source>The keyforms allow no wider swing. Make them wider to go farther.</source>
        <translation>キーフォームではこれ以上大きく揺らせません。もっと揺らすにはキーフォームを広げてください。</translation>
    </message>
    <message>
        <source>The pendulum cannot go all the way there; this is the nearest.</source>
        <translation>振り子はそこまで届きません。これが最も近い結果です。</translation>
    </message>
    <message>
        <source>Drag this dot along the path to make the swing quicker or slower.</source>
        <translation>この点を軌跡に沿ってドラッグすると、揺れが速く、または遅くなります。</translation>
    </message>
    <message>
        <source>Drag this later peak to set how fast the swing dies down.</source>
        <translation>この後の山をドラッグして、揺れの収まる速さを決めます。</translation>
    </message>
    <message>
        <source>Drag this end to set how far it swings.</source>
        <translation>この端をドラッグして、揺れの大きさを決めます。</translation>
    </message>
    <message>
        <source>Drag a handle to shape the swing, or grab the lock and flick it.</source>
        <translation>ハンドルをドラッグして揺れを整えるか、房をつかんではじいてください。</translation>
    </message>
    <message>
        <source>%1 px · %2° · %3% of the keyforms&apos; %4 px</source>
        <translation>%1 px · %2° · キーフォームの %4 px の %3%</translation>
    </message>
    <message>
        <source>Show the Swing&apos;s &amp;Path</source>
        <translation>揺れの軌跡を表示(&amp;P)</translation>
    </message>
    <message>
        <source>Variati&amp;ons</source>
        <translation>バリエーション(&amp;O)</translation>
    </message>
    <message>
        <source>Matc&amp;h…</source>
        <translation>合わせる(&amp;H)…</translation>
    </message>
    <message>
        <source>Suggest &amp;Physics…</source>
        <translation>物理演算を提案(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Mark Regions</source>
        <translation>領域を指定(&amp;M)</translation>
    </message>
    <message>
        <source>Mark the &amp;Eyes and the Face</source>
        <translation>目と顔を指定(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove All Regions</source>
        <translation>すべての領域を削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep Out</source>
        <translation>かからない領域(&amp;K)</translation>
    </message>
</context>
<context>
    <name>furiko::PathTool</name>
    <message>
        <source>Click a mesh to bend it along a path.</source>
        <translation>パスに沿って曲げるメッシュをクリックしてください。</translation>
    </message>
    <message>
        <source>Click along the lash or the lip to lay a path.</source>
        <translation>まつげや唇に沿ってクリックし、パスを置きます。</translation>
    </message>
    <message>
        <source>Drag a handle to bend the selection. A click adds a handle, and Ctrl+click removes one.</source>
        <translation>ハンドルをドラッグすると選択対象が曲がります。クリックで追加、Ctrl+クリックで削除します。</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumCanvas</name>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>Left and right pull the model. Up and down select a segment.</source>
        <translation>左右キーでモデルを引っ張り、上下キーで段を選択します。</translation>
    </message>
    <message>
        <source>Pull %1%</source>
        <translation>引っ張り %1%</translation>
    </message>
    <message>
        <source>Drag sideways to pull</source>
        <translation>左右にドラッグして引っ張る</translation>
    </message>
    <message>
        <source>Physics is off</source>
        <translation>物理演算はオフです</translation>
    </message>
    <message>
        <source>Segment %1 · length %2</source>
        <translation>%1 段目 · 長さ %2</translation>
    </message>
    <message>
        <source>Scale %1 · end at %2°</source>
        <translation>倍率 %1 · %2° で端に到達</translation>
    </message>
    <message>
        <source>%1 · pendulum no. %2</source>
        <translation>%1 · 振り子No %2</translation>
    </message>
    <message>
        <source>%1 · no. %2 · %3</source>
        <translation>%1 · No %2 · %3</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumRack</name>
    <message>
        <source>All pendulums</source>
        <translation>すべての振り子</translation>
    </message>
    <message>
        <source>Nothing is swinging yet. Add a group, or drop a physics3.json here.</source>
        <translation>まだ何も揺れていません。グループを追加するか、physics3.json をここにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>furiko::PendulumSection</name>
    <message>
        <source>Segment to edit</source>
        <translation>編集する段</translation>
    </message>
    <message>
        <source>Move the segment up</source>
        <translation>段を上へ移動</translation>
    </message>
    <message>
        <source>Move the segment down</source>
        <translation>段を下へ移動</translation>
    </message>
    <message>
        <source>Add a segment</source>
        <translation>段を追加</translation>
    </message>
    <message>
        <source>Delete the selected or last segment</source>
        <translation>選択した段または最後の段を削除</translation>
    </message>
    <message>
        <source>All segments</source>
        <translation>すべての段</translation>
    </message>
    <message>
        <source>Segment %1</source>
        <translation>%1 段目</translation>
    </message>
    <message>
        <source>All segments (%1)</source>
        <translation>すべての段 (%1)</translation>
    </message>
</context>
<context>
    <name>furiko::PlayOverlay</name>
    <message>
        <source>Click the model to find what moves it, or drag to pull it.</source>
        <translation>モデルをクリックすると何が動かしているかがわかり、ドラッグすると引っ張れます。</translation>
    </message>
</context>
<context>
    <name>furiko::PlaybackActions</name>
    <message>
        <source>Pa&amp;use</source>
        <translation>一時停止(&amp;U)</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translation>1フレーム進める(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>物理演算(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Idle Motion</source>
        <translation>アイドルモーション(&amp;I)</translation>
    </message>
    <message>
        <source>Follow the &amp;Mouse</source>
        <translation>マウスに追従(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Still the Pendulums</source>
        <translation>振り子を静止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset Pose</source>
        <translation>ポーズをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>再生速度(&amp;D)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>スロー再生</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>再生(&amp;L)</translation>
    </message>
</context>
<context>
    <name>furiko::PlaybackBanner</name>
    <message>
        <source>This model has settings for VTube Studio.</source>
        <translation>このモデルには VTube Studio の設定があります。</translation>
    </message>
    <message>
        <source>%1 The preview is approximate.</source>
        <translation>%1 プレビューは近似です。</translation>
    </message>
    <message>
        <source>No frame rate: the swing varies with the display.</source>
        <translation>フレームレート未設定：ディスプレイによって揺れ方が変わります。</translation>
    </message>
    <message>
        <source>Set 60</source>
        <translation>60 に設定</translation>
    </message>
    <message>
        <source>Play It So</source>
        <translation>その設定で再生</translation>
    </message>
    <message>
        <source>Retime to %1</source>
        <translation>%1 に再調整</translation>
    </message>
    <message>
        <source>Keep This Swing</source>
        <translation>この揺れを保つ</translation>
    </message>
    <message>
        <source>Fold into Groups</source>
        <translation>グループに取り込む</translation>
    </message>
</context>
<context>
    <name>furiko::PointTool</name>
    <message>
        <source>Click the model to select a mesh, and again for the one behind. Shift adds.</source>
        <translation>モデルをクリックしてメッシュを選択します。もう一度で奥のメッシュ、Shift で追加です。</translation>
    </message>
    <message>
        <source>The selection is locked.</source>
        <translation>選択中のものはロックされています。</translation>
    </message>
    <message>
        <source>Select a mesh or a deformer that is shown, to shape it.</source>
        <translation>変形するには、表示中のメッシュかデフォーマを選択してください。</translation>
    </message>
    <message>
        <source>A drag changes the shape at rest, because the keys of %1 are on “%2”. Press U to select that.</source>
        <translation>%1 のキーは「%2」にあるため、ドラッグすると静止時の形が変わります。U でそちらを選択します。</translation>
    </message>
</context>
<context>
    <name>furiko::PosePad</name>
    <message>
        <source>Pad for two parameters</source>
        <translation>2 つのパラメータのパッド</translation>
    </message>
    <message>
        <source>Choose a parameter that has an X and a Y to move both here.</source>
        <translation>X と Y のあるパラメータを選ぶと、ここで両方を動かせます。</translation>
    </message>
</context>
<context>
    <name>furiko::Preferences</name>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>None is chosen.</source>
        <translation>選択されていません。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>The picture is the same either way. OpenGL is quicker with a graphics card.</source>
        <translation>どちらでも見た目は同じです。グラフィックカードがあれば OpenGL のほうが高速です。</translation>
    </message>
    <message>
        <source>With the library from Live2D&apos;s SDK, the check also tries each model in it.</source>
        <translation>Live2D の SDK のライブラリを指定すると、チェックの際に各モデルをそのライブラリでも試します。</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>While agents are allowed, programs of this user can read and change the open document with “furiko-cli mcp --attach”</source>
        <translation>エージェントを許可している間は、このユーザーのプログラムが「furiko-cli mcp --attach」で、開いているドキュメントを読み取り・変更できます</translation>
    </message>
</context>
<context>
    <name>furiko::RecipeDialog</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Milliseconds late</source>
        <translation>遅れ（ミリ秒）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>From a R&amp;ecipe</source>
        <translation>レシピから(&amp;E)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>furiko::Recovery</name>
    <message>
        <source>Unsaved work cannot be kept for recovery: %1</source>
        <translation>未保存の作業を復元用に保存できません：%1</translation>
    </message>
</context>
<context>
    <name>furiko::RegionOverlay</name>
    <message>
        <source>Drag the region to move it, or press Delete to remove it.</source>
        <translation>領域をドラッグで移動し、Delete で削除します。</translation>
    </message>
    <message>
        <source>Drag over what no swing should cover. Press Esc when you are done.</source>
        <translation>揺れがかかってはいけない所をドラッグで囲みます。終わったら Esc を押してください。</translation>
    </message>
</context>
<context>
    <name>furiko::ResponsePlot</name>
    <message>
        <source>Response curve</source>
        <translation>応答カーブ</translation>
    </message>
    <message>
        <source>A curve appears here for each output.</source>
        <translation>出力ごとのカーブがここに表示されます。</translation>
    </message>
    <message>
        <source>This motion does not move the group&apos;s inputs.</source>
        <translation>このモーションではグループの入力が動きません。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>magnified: ±%1%</source>
        <translation>拡大：±%1%</translation>
    </message>
    <message>
        <source>%1 s · %2 %3 · peak %4%</source>
        <translation>%1 秒 · %2 %3 · ピーク %4%</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>静止</translation>
    </message>
</context>
<context>
    <name>furiko::ResponseSection</name>
    <message>
        <source>Response to %1</source>
        <translation>%1への応答</translation>
    </message>
    <message>
        <source>%1 · thin line: %2</source>
        <translation>%1 · 細線：%2</translation>
    </message>
</context>
<context>
    <name>furiko::RigActions</name>
    <message>
        <source>&amp;Edit Shapes</source>
        <translation>形状を編集(&amp;E)</translation>
    </message>
    <message>
        <source>Sim&amp;ulate Live</source>
        <translation>ライブシミュレーション(&amp;U)</translation>
    </message>
    <message>
        <source>Add &amp;Warp Deformer</source>
        <translation>ワープデフォーマを追加(&amp;W)</translation>
    </message>
    <message>
        <source>Add &amp;Rotation Deformer</source>
        <translation>回転デフォーマを追加(&amp;R)</translation>
    </message>
    <message>
        <source>Add &amp;Swing</source>
        <translation>揺れを追加(&amp;S)</translation>
    </message>
    <message>
        <source>Edit Its S&amp;wing</source>
        <translation>その揺れを編集(&amp;W)</translation>
    </message>
    <message>
        <source>Add &amp;Tail Skeleton</source>
        <translation>しっぽのスケルトンを追加(&amp;T)</translation>
    </message>
    <message>
        <source>Add W&amp;ing Skeleton</source>
        <translation>翼のスケルトンを追加(&amp;I)</translation>
    </message>
    <message>
        <source>Turn Swing into &amp;Plain Keyforms</source>
        <translation>揺れを通常のキーフォームに変換(&amp;P)</translation>
    </message>
    <message>
        <source>Remo&amp;ve Swing</source>
        <translation>揺れを削除(&amp;V)</translation>
    </message>
    <message>
        <source>Remove S&amp;keleton</source>
        <translation>スケルトンを削除(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete Object</source>
        <translation>オブジェクトを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Edit &amp;Swing</source>
        <translation>揺れを編集(&amp;S)</translation>
    </message>
    <message>
        <source>Find &amp;Object</source>
        <translation>オブジェクトを検索(&amp;O)</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>オブジェクト名を変更</translation>
    </message>
    <message>
        <source>Show or &amp;Hide</source>
        <translation>表示／非表示(&amp;H)</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>ロックを切り替え</translation>
    </message>
    <message>
        <source>&amp;Bake All Simulations</source>
        <translation>すべてのシミュレーションをベイク(&amp;B)</translation>
    </message>
    <message>
        <source>Add &amp;Arm Skeleton</source>
        <translation>腕のスケルトンを追加(&amp;A)</translation>
    </message>
</context>
<context>
    <name>furiko::RigPanel</name>
    <message>
        <source>List by</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Deformers</source>
        <translation>デフォーマ</translation>
    </message>
    <message>
        <source>Search objects</source>
        <translation>オブジェクトを検索</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a swing, skeleton or deformer</source>
        <translation>揺れ・スケルトン・デフォーマを追加</translation>
    </message>
    <message>
        <source>Rig commands</source>
        <translation>リグの操作</translation>
    </message>
    <message>
        <source>Open layered art or a model to rig it.</source>
        <translation>リギングするには、レイヤー付き原画かモデルを開いてください。</translation>
    </message>
    <message>
        <source>Soft radius</source>
        <translation>影響半径</translation>
    </message>
    <message>
        <source>A drag takes along the points within this many pixels of the art</source>
        <translation>ドラッグすると、原画でこのピクセル数以内にある点も一緒に動きます</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシ径</translation>
    </message>
</context>
<context>
    <name>furiko::RigTree</name>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
</context>
<context>
    <name>furiko::RoleTool</name>
    <message>
        <source>These are the roles that the rig is built on. Click a label or a layer to correct one, and press Enter when all are right.</source>
        <translation>リグはこれらの役割をもとに作られます。ラベルかレイヤーをクリックして直し、すべて正しければ Enter を押してください。</translation>
    </message>
</context>
<context>
    <name>furiko::Saver</name>
    <message>
        <source>Save Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Furiko projects (*.furiko)</source>
        <translation>Furiko プロジェクト (*.furiko)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Link It</source>
        <translation>リンクする</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>%1 now names %2</source>
        <translation>%1 が %2 を参照するようになりました</translation>
    </message>
    <message>
        <source>%1 cannot be written, and is as it was.</source>
        <translation>%1 に書き込めません。ファイルは変更されていません。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Keep your changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Show the Check</source>
        <translation>チェックを表示</translation>
    </message>
    <message>
        <source>Waiting for the work that is under way…</source>
        <translation>実行中の処理を待っています…</translation>
    </message>
    <message>
        <source>The model&apos;s files cannot be read.</source>
        <translation>モデルのファイルを読めません。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Not saved: %1.</source>
        <translation>未保存：%1。</translation>
    </message>
    <message>
        <source>An export would not keep %1, so save a project.</source>
        <translation>書き出しでは%1が残らないため、プロジェクトを保存してください。</translation>
    </message>
</context>
<context>
    <name>furiko::Section</name>
    <message>
        <source>Unfolded</source>
        <translation>展開中</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>折りたたみ中</translation>
    </message>
</context>
<context>
    <name>furiko::Session</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す：%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直し：%1(&amp;R)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>キャンセルしました：%1</translation>
    </message>
</context>
<context>
    <name>furiko::ShapeActions</name>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Select and Drag</source>
        <translation>選択とドラッグ</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Push Brush</source>
        <translation>変形ブラシ</translation>
    </message>
    <message>
        <source>Smooth Brush</source>
        <translation>整形ブラシ</translation>
    </message>
    <message>
        <source>Edit Vertices</source>
        <translation>頂点を編集</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>More on Keyforms</source>
        <translation>キーフォームのその他の操作</translation>
    </message>
    <message>
        <source>Copy Keyform</source>
        <translation>キーフォームをコピー</translation>
    </message>
    <message>
        <source>Paste Keyform</source>
        <translation>キーフォームを貼り付け</translation>
    </message>
    <message>
        <source>Blend Halfway to the Copied Keyform</source>
        <translation>コピーしたキーフォームに半分寄せる</translation>
    </message>
    <message>
        <source>Synthesize Corners</source>
        <translation>四隅の形状を自動生成</translation>
    </message>
    <message>
        <source>Add Blend Shape Key</source>
        <translation>ブレンドシェイプのキーを追加</translation>
    </message>
    <message>
        <source>Duplicate Object</source>
        <translation>オブジェクトを複製</translation>
    </message>
    <message>
        <source>Duplicate and Flip</source>
        <translation>複製して反転</translation>
    </message>
    <message>
        <source>Glue the Two Meshes</source>
        <translation>2 つのメッシュをグルーでつなぐ</translation>
    </message>
    <message>
        <source>The Selection onto Its Twins</source>
        <translation>選択中のものを対へ</translation>
    </message>
    <message>
        <source>All from the Character&apos;s Left to Right</source>
        <translation>キャラクターの左から右へすべて</translation>
    </message>
    <message>
        <source>All from the Character&apos;s Right to Left</source>
        <translation>キャラクターの右から左へすべて</translation>
    </message>
    <message>
        <source>Mirror onto the Other Side</source>
        <translation>反対側へ反転コピー</translation>
    </message>
    <message>
        <source>Remesh the Selection</source>
        <translation>選択中のメッシュを再生成</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>粗い</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>細かい</translation>
    </message>
    <message>
        <source>Very Fine</source>
        <translation>とても細かい</translation>
    </message>
    <message>
        <source>The Selection</source>
        <translation>選択中のオブジェクト</translation>
    </message>
    <message>
        <source>Deform Path</source>
        <translation>変形パス</translation>
    </message>
    <message>
        <source>Split along a Line</source>
        <translation>線で分割</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Edit at All Keys of the Parameter</source>
        <translation>パラメータの全キーで編集</translation>
    </message>
    <message>
        <source>Split into Islands</source>
        <translation>島ごとに分割</translation>
    </message>
    <message>
        <source>Select the Deformer Around It</source>
        <translation>親のデフォーマを選択</translation>
    </message>
    <message>
        <source>The First Selected onto the Second</source>
        <translation>最初の選択から2番目へ</translation>
    </message>
</context>
<context>
    <name>furiko::ShapeTool</name>
    <message>
        <source>Drag the joints, or the points.</source>
        <translation>関節または頂点をドラッグします。</translation>
    </message>
    <message>
        <source>Drag points, or a box around several. A drag edits the nearest keyform.</source>
        <translation>頂点をドラッグするか、矩形で囲んで複数選択します。ドラッグすると最も近いキーフォームが編集されます。</translation>
    </message>
    <message>
        <source>Draw a line around meshes to select them.</source>
        <translation>メッシュを線で囲んで選択します。</translation>
    </message>
    <message>
        <source>Drag the box to move the points, its corners to scale them, and its knob to turn them.</source>
        <translation>枠をドラッグで移動、角で拡大縮小、つまみで回転します。</translation>
    </message>
    <message>
        <source>Drag the centre to move it and the arm to turn it. With Ctrl the centre moves alone, and the arm scales.</source>
        <translation>中心をドラッグで移動、ハンドルで回転します。Ctrl を押すと中心だけが動き、ハンドルは拡大縮小になります。</translation>
    </message>
    <message>
        <source>Draw a line around points to choose them.</source>
        <translation>点を線で囲んで選択します。</translation>
    </message>
    <message>
        <source>A drag edits the keyforms at all keys of the selected parameter.</source>
        <translation>ドラッグすると、選択中のパラメータのすべてのキーでキーフォームが編集されます。</translation>
    </message>
</context>
<context>
    <name>furiko::ShortcutPage</name>
    <message>
        <source>Search commands or keys</source>
        <translation>コマンドまたはキーを検索</translation>
    </message>
    <message>
        <source>No Shortcut</source>
        <translation>ショートカットなし</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Works in</source>
        <translation>有効な場所</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理演算</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新しいショートカット</translation>
    </message>
    <message>
        <source>%1 is the shortcut of “%2”.</source>
        <translation>%1 は「%2」のショートカットです。</translation>
    </message>
    <message>
        <source>Take It</source>
        <translation>こちらに割り当てる</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
</context>
<context>
    <name>furiko::SimulationTool</name>
    <message>
        <source>Drag over the piece to paint. Shift paints the opposite, and Esc puts the brush away.</source>
        <translation>ピース上をドラッグして塗ります。Shift で逆の効果、Esc でブラシを終了。</translation>
    </message>
    <message>
        <source>Click the meshes to simulate (Shift adds), and press Add in the panel.</source>
        <translation>シミュレートするメッシュをクリックし（Shift で追加選択）、パネルの「追加」を押してください。</translation>
    </message>
    <message>
        <source>Drag to shake the model, or drag a collider. A click selects a mesh.</source>
        <translation>ドラッグでモデルを揺らすか、コライダーを移動します。クリックでメッシュを選択。</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>ベイク結果</translation>
    </message>
</context>
<context>
    <name>furiko::Simulator</name>
    <message>
        <source>Open layered art or a model to simulate its hair and cloth.</source>
        <translation>髪や布をシミュレートするには、レイヤー付き原画かモデルを開いてください。</translation>
    </message>
    <message>
        <source>A piece&apos;s material, its pins and its bake appear here.</source>
        <translation>ピースの素材、ピン、ベイク結果がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>furiko::SoundPlayer</name>
    <message>
        <source>There is no sound device, so sounds are shown but not played.</source>
        <translation>サウンドデバイスがないため、音声は表示のみで再生されません。</translation>
    </message>
</context>
<context>
    <name>furiko::SourceSection</name>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>トラッカー</translation>
    </message>
    <message>
        <source>Tracker&apos;s port</source>
        <translation>トラッカーのポート</translation>
    </message>
    <message>
        <source>Set Neutral</source>
        <translation>正面に設定</translation>
    </message>
    <message>
        <source>Phone&apos;s address</source>
        <translation>スマートフォンのアドレス</translation>
    </message>
    <message>
        <source>As the phone shows it, such as 192.168.1.20. Nothing is taken from any other address.</source>
        <translation>スマートフォンに表示されるアドレスです（例: 192.168.1.20）。ほかのアドレスからは受信しません。</translation>
    </message>
    <message>
        <source>Start or stop tracking</source>
        <translation>トラッキングの開始と停止</translation>
    </message>
    <message>
        <source>Tracking state</source>
        <translation>トラッキングの状態</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Look straight at the screen, and press this</source>
        <translation>画面をまっすぐ見て押してください</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>左右を入れ替える</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Flip the turn</source>
        <translation>左右の向きを反転</translation>
    </message>
    <message>
        <source>Flip the nod</source>
        <translation>うなずきを反転</translation>
    </message>
    <message>
        <source>Flip the tilt</source>
        <translation>傾きを反転</translation>
    </message>
    <message>
        <source>Type the phone&apos;s address first, such as 192.168.1.20.</source>
        <translation>先にスマートフォンのアドレスを入力してください（例: 192.168.1.20）。</translation>
    </message>
    <message>
        <source>%1 packets a second</source>
        <translation>毎秒 %1 パケット</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Press Allow in VTube Studio.</source>
        <translation>VTube Studio で「許可」を押してください。</translation>
    </message>
    <message>
        <source>Waiting for a face on port %1…</source>
        <translation>ポート %1 で顔を待っています…</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>トラッキング</translation>
    </message>
    <message>
        <source>Tracking, %1</source>
        <translation>トラッキング中、%1</translation>
    </message>
    <message>
        <source>The face is lost, %1</source>
        <translation>顔を見失いました、%1</translation>
    </message>
    <message>
        <source>%1. Trying again…</source>
        <translation>%1。再試行しています…</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Off. Nothing listens until you press Start.</source>
        <translation>オフです。「開始」を押すまで何も受信しません。</translation>
    </message>
    <message>
        <source>%1 (%2 dropped)</source>
        <translation>%1（破棄 %2）</translation>
    </message>
</context>
<context>
    <name>furiko::Stage</name>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
</context>
<context>
    <name>furiko::SuggestDialog</name>
    <message>
        <source>Reading the rig…</source>
        <translation>リグを読んでいます…</translation>
    </message>
    <message>
        <source>Suggest Physics</source>
        <translation>物理演算を提案</translation>
    </message>
    <message>
        <source>Proposed groups</source>
        <translation>提案されたグループ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Swings like</source>
        <translation>揺れ方</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>動かすもの</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>No parameter that is still free looks like a swing. You can give any parameter physics from the Library.</source>
        <translation>未使用のパラメータに揺れらしいものはありません。ライブラリから、どのパラメータにも物理演算を付けられます。</translation>
    </message>
    <message>
        <source>The model is playing these groups. Point at one to see what it moves, and untick any that you do not want.</source>
        <translation>モデルはこれらのグループで動いています。指すと動く部分がわかります。不要なものはチェックを外してください。</translation>
    </message>
</context>
<context>
    <name>furiko::SwingCard</name>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Accessory</source>
        <translation>アクセサリー</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>布</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>上下左右</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>横幅</translation>
    </message>
    <message>
        <source>How far the tip goes sideways, as a share of the length</source>
        <translation>先端が左右に動く量（長さに対する割合）</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>縦幅</translation>
    </message>
    <message>
        <source>How far the tip goes up and down, as a share of the length</source>
        <translation>先端が上下に動く量（長さに対する割合）</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>The softer, the nearer the tip it bends</source>
        <translation>柔らかいほど先端寄りで曲がります</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>平行度</translation>
    </message>
    <message>
        <source>At 1 the hem stays level, and at 0 it turns with the bend</source>
        <translation>1 では裾が水平を保ち、0 では曲がりに合わせて傾きます</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Swing: %1</source>
        <translation>揺れ：%1</translation>
    </message>
</context>
<context>
    <name>furiko::SwingTool</name>
    <message>
        <source>Softness</source>
        <translation>柔らかさ</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>横幅</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>縦幅</translation>
    </message>
    <message>
        <source>Drag the handles. Enter applies the swing, and Esc discards it.</source>
        <translation>ハンドルをドラッグします。Enter で揺れを適用、Esc で破棄。</translation>
    </message>
</context>
<context>
    <name>furiko::TakeActions</name>
    <message>
        <source>&amp;Record</source>
        <translation>記録(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import motion3.json or CSV…</source>
        <translation>motion3.json または CSV を読み込み(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Keep in the Project</source>
        <translation>プロジェクトに保持(&amp;K)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>CSV として書き出し(&amp;C)…</translation>
    </message>
    <message>
        <source>Back to &amp;Live</source>
        <translation>ライブに戻る(&amp;L)</translation>
    </message>
    <message>
        <source>Cubism motions (*.motion3.json)</source>
        <translation>Cubism モーション (*.motion3.json)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation>記録を停止(&amp;R)</translation>
    </message>
    <message>
        <source>The take cannot be added.</source>
        <translation>テイクを追加できません。</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>テイク %1</translation>
    </message>
    <message>
        <source>Nothing moved, so no take was made.</source>
        <translation>何も動かなかったため、テイクは作成されませんでした。</translation>
    </message>
    <message>
        <source>Import Take</source>
        <translation>テイクの読み込み</translation>
    </message>
    <message>
        <source>Motions and tables (*motion3.json *.csv *.tsv);;All files (*)</source>
        <translation>モーションと表データ (*motion3.json *.csv *.tsv);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1 cannot be imported.</source>
        <translation>%1 を読み込めません。</translation>
    </message>
    <message>
        <source>Export Take</source>
        <translation>テイクの書き出し</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Export the Face, for Other Models…</source>
        <translation>顔をほかのモデル用に書き出す…</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>顔 %1</translation>
    </message>
    <message>
        <source>Apply or discard the swing before you record.</source>
        <translation>記録する前に、揺れを適用するか破棄してください。</translation>
    </message>
    <message>
        <source>Record &amp;over the Selected Rows</source>
        <translation>選択した行に上書き録画(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Delete the Motion</source>
        <translation>モーションを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Export as &amp;motion3.json, with Physics…</source>
        <translation>物理演算込みで motion3.json に書き出し(&amp;M)…</translation>
    </message>
    <message>
        <source>Export a &amp;Video…</source>
        <translation>動画を書き出し(&amp;V)…</translation>
    </message>
    <message>
        <source>Rename Motion</source>
        <translation>モーション名を変更</translation>
    </message>
</context>
<context>
    <name>furiko::TargetBar</name>
    <message>
        <source>Target</source>
        <translation>納品先</translation>
    </message>
    <message>
        <source>Cubism Core</source>
        <translation>Cubism Core</translation>
    </message>
    <message>
        <source>Any target</source>
        <translation>納品先の指定なし</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Web</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>ネイティブ</translation>
    </message>
    <message>
        <source>Where the model is going. A fault that matters there becomes an error.</source>
        <translation>モデルの納品先です。そこで問題になる不具合はエラーになります。</translation>
    </message>
    <message>
        <source>Core 5, assumed</source>
        <translation>Core 5（想定）</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>Core %1</translation>
    </message>
    <message>
        <source>The oldest Cubism Core that must load the model</source>
        <translation>モデルを読み込む必要のある、最も古い Cubism Core</translation>
    </message>
</context>
<context>
    <name>furiko::TaskStrip</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>furiko::TextureLoader</name>
    <message>
        <source>Loading the textures…</source>
        <translation>テクスチャを読み込んでいます…</translation>
    </message>
    <message>
        <source>The model is shown without its textures until it is opened again.</source>
        <translation>開き直すまで、モデルはテクスチャなしで表示されます。</translation>
    </message>
</context>
<context>
    <name>furiko::TimelinePlot</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
    <message>
        <source>Recording your face, %1 s. Press R to stop.</source>
        <translation>顔を録画中、%1 秒。R で停止します。</translation>
    </message>
    <message>
        <source>Dashed: VTube Studio, which differed by %1%</source>
        <translation>破線: VTube Studio（差 %1%）</translation>
    </message>
    <message>
        <source>Recording, %1 s. Move the mouse over the stage or move sliders, and press R to stop.</source>
        <translation>録画中、%1 秒。ステージ上でマウスやスライダーを動かし、R で停止します。</translation>
    </message>
    <message>
        <source>A take is a movement that repeats exactly, to tune against. Pick one under the stage, or press R to record the mouse.</source>
        <translation>テイクは調整用にそのまま繰り返せる動きです。ステージの下で選ぶか、R でマウスを録画してください。</translation>
    </message>
</context>
<context>
    <name>furiko::Tour</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>This is the stage. Move the mouse over it, drag to pull, and click a lock of hair to find the group that swings it.</source>
        <translation>ここがステージです。上でマウスを動かしたり、ドラッグして引っ張ったりしてみましょう。髪の房をクリックすると、それを揺らすグループがわかります。</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>This is that group&apos;s pendulum. Drag it sideways, or move a slider under it and watch the curve follow.</source>
        <translation>これがそのグループの振り子です。左右にドラッグしたり、下のスライダーを動かしてカーブの変化を見たりしてみましょう。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>The Library has ready swings. Point at one to try it on the model.</source>
        <translation>ライブラリには、すぐ使える揺れがあります。カーソルを合わせると、モデルで試せます。</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弾み</translation>
    </message>
    <message>
        <source>Too wobbly? Amount, Speed and Bounce change the selected groups in a client&apos;s words.</source>
        <translation>揺れすぎですか？「量」「速さ」「弾み」なら、クライアントの言葉どおりに選択中のグループを調整できます。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Compare plays an earlier version beside this one. The menu next to it makes a clip of both.</source>
        <translation>「比較」は以前のバージョンを横に並べて再生します。隣のメニューから、両方を並べたクリップを作れます。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Export when it feels right. F1 opens the manual.</source>
        <translation>納得のいく揺れになったら書き出しましょう。F1 でマニュアルが開きます。</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>ツアー</translation>
    </message>
    <message>
        <source>Skip the Tour</source>
        <translation>ツアーをスキップ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>furiko::TrackingPanel</name>
    <message>
        <source>Install into &amp;VTube Studio…</source>
        <translation>VTube Studio にインストール(&amp;V)…</translation>
    </message>
    <message>
        <source>Save Mappings and Physics into the Model</source>
        <translation>割り当てと物理演算をモデルに保存</translation>
    </message>
    <message>
        <source>Install this model into VTube Studio?</source>
        <translation>このモデルを VTube Studio にインストールしますか？</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Choose Another Folder…</source>
        <translation>別のフォルダを選ぶ…</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s Folder Live2DModels</source>
        <translation>VTube Studio の Live2DModels フォルダ</translation>
    </message>
    <message>
        <source>Saved into the model</source>
        <translation>モデルに保存しました</translation>
    </message>
    <message>
        <source>Update this model in VTube Studio?</source>
        <translation>VTube Studio のこのモデルを更新しますか？</translation>
    </message>
    <message>
        <source>It goes into a new folder:
%1</source>
        <translation>新しいフォルダに入ります:
%1</translation>
    </message>
    <message>
        <source>It is there already. Files that differ are replaced, and kept as backups:
%1</source>
        <translation>すでにインストールされています。内容の異なるファイルは置き換えられ、バックアップが残ります:
%1</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Looking for the model in VTube Studio</source>
        <translation>VTube Studio でモデルを探しています</translation>
    </message>
    <message>
        <source>Installed as %1. If VTube Studio does not list it, restart VTube Studio.</source>
        <translation>%1 としてインストールしました。一覧に出ない場合は VTube Studio を再起動してください。</translation>
    </message>
</context>
<context>
    <name>furiko::Transport</name>
    <message>
        <source>Expression</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>Time in the motion</source>
        <translation>モーションの再生位置</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>furiko::VariationsView</name>
    <message>
        <source>Variations</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>速さ ×%1</translation>
    </message>
    <message>
        <source>Bounce ×%1</source>
        <translation>弾み ×%1</translation>
    </message>
    <message>
        <source>As it is now</source>
        <translation>現在のまま</translation>
    </message>
    <message>
        <source>Select a group to see its variations.</source>
        <translation>グループを選ぶとバリエーションが表示されます。</translation>
    </message>
    <message>
        <source>Click the one that you like best. Press Esc when you are done.</source>
        <translation>いちばん良いものをクリックしてください。終わったら Esc を押します。</translation>
    </message>
</context>
<context>
    <name>furiko::VersionActions</name>
    <message>
        <source>&amp;Versions</source>
        <translation>バージョン(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save a Version…</source>
        <translation>バージョンを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a Version</source>
        <translation>バージョンを保存</translation>
    </message>
    <message>
        <source>Sent on %1</source>
        <translation>%1 に送付</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Flip to That Version and Back</source>
        <translation>そのバージョンと現在を切り替え(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;top Comparing</source>
        <translation>比較を終了(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go Back to That Version</source>
        <translation>そのバージョンに戻す(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Rename That Version…</source>
        <translation>そのバージョンの名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete That Version</source>
        <translation>そのバージョンを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>ほかのファイル…</translation>
    </message>
    <message>
        <source>&amp;What Changed</source>
        <translation>変更点(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Export a Clip…</source>
        <translation>クリップを書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>Compare the present with</source>
        <translation>現在と比較する対象</translation>
    </message>
    <message>
        <source>Kept “%1” in the project. Save the project to keep it on disk.</source>
        <translation>「%1」をプロジェクトに追加しました。残すにはプロジェクトを保存してください。</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較するファイル</translation>
    </message>
    <message>
        <source>Physics, models and projects (*physics3.json *model3.json *.zip *.furiko *.cmo3);;All files (*)</source>
        <translation>物理演算、モデル、プロジェクト (*physics3.json *model3.json *.zip *.furiko *.cmo3);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Rename Version</source>
        <translation>バージョン名を変更</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Versions: the present is compared with “%1”</source>
        <translation>バージョン：現在を「%1」と比較中</translation>
    </message>
    <message>
        <source>Save a Version and Com&amp;pare with It</source>
        <translation>バージョンを保存して比較(&amp;P)</translation>
    </message>
    <message>
        <source>That version is “%1”</source>
        <translation>そのバージョンは「%1」です</translation>
    </message>
</context>
<context>
    <name>furiko::VideoSheet</name>
    <message>
        <source>Export a Video</source>
        <translation>動画を書き出し</translation>
    </message>
    <message>
        <source>The canvas</source>
        <translation>キャンバス</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>長辺</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 ピクセル</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>%1 frames a second</source>
        <translation>毎秒 %1 フレーム</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>周回数</translation>
    </message>
    <message>
        <source>The video shows “%1” with its physics. A closed loop repeats without a seam.</source>
        <translation>動画には「%1」が物理演算付きで映ります。閉じたループは継ぎ目なく繰り返します。</translation>
    </message>
</context>
<context>
    <name>furiko::VtsLink</name>
    <message>
        <source>Connecting… The first time, press Allow in VTube Studio.</source>
        <translation>接続中… 初回は VTube Studio で「許可」を押してください。</translation>
    </message>
    <message>
        <source>Connected. It shows “%1”.</source>
        <translation>接続しました。「%1」を表示中です。</translation>
    </message>
    <message>
        <source>Connected. No model is loaded there.</source>
        <translation>接続しました。モデルは読み込まれていません。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>送信中…</translation>
    </message>
    <message>
        <source>VTube Studio has your latest edit.</source>
        <translation>VTube Studio に最新の編集が反映されました。</translation>
    </message>
    <message>
        <source>The original is back. Your edits are still here.</source>
        <translation>元に戻しました。編集内容はこちらに残っています。</translation>
    </message>
    <message>
        <source>Playing the take there…</source>
        <translation>向こうでテイクを再生中…</translation>
    </message>
    <message>
        <source>VTube Studio&apos;s swing differs from Furiko&apos;s by %1%.</source>
        <translation>VTube Studio の揺れと Furiko の差は %1% です。</translation>
    </message>
</context>
<context>
    <name>furiko::VtsPhysicsSection</name>
    <message>
        <source>Play it as VTube Studio will</source>
        <translation>VTube Studio と同じように再生</translation>
    </message>
    <message>
        <source>Frame rate in VTube Studio</source>
        <translation>VTube Studio でのフレームレート</translation>
    </message>
    <message>
        <source>Hotkeys</source>
        <translation>ホットキー</translation>
    </message>
    <message>
        <source>The preview, the curves, the solver and the check then go by these settings and the mappings.</source>
        <translation>プレビュー、曲線、ソルバー、チェックがこの設定と割り当てに従います。</translation>
    </message>
    <message>
        <source>The app&apos;s own</source>
        <translation>アプリと同じ</translation>
    </message>
    <message>
        <source>As the physics</source>
        <translation>物理演算と同じ</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>For all groups. 50 is as in Cubism Editor.</source>
        <translation>すべてのグループに効きます。50 で Cubism Editor と同じです。</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>乗数</translation>
    </message>
    <message>
        <source>For the selected groups</source>
        <translation>選択したグループに効きます</translation>
    </message>
    <message>
        <source>Rate, strength and smoothing are approximate here, as VTube Studio does not publish its formulas.</source>
        <translation>VTube Studio の計算式は非公開のため、レート、強さ、スムージングは近似です。</translation>
    </message>
    <message>
        <source>The multiplier is for the %1 selected groups.</source>
        <translation>乗数は選択中の %1 グループのものです。</translation>
    </message>
    <message>
        <source>The multiplier is for “%1”.</source>
        <translation>乗数は「%1」のものです。</translation>
    </message>
</context>
<context>
    <name>furiko::WelcomePage</name>
    <message>
        <source>Open a physics3.json, a model, layered art or a project, or drop one here.</source>
        <translation>physics3.json、モデル、レイヤー付き原画、プロジェクトを開くか、ここにドロップしてください。</translation>
    </message>
</context>
<context>
    <name>furiko::WiringView</name>
    <message>
        <source>Wiring</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>The wiring appears here once there is a group.</source>
        <translation>グループができると、ここに配線が表示されます。</translation>
    </message>
    <message>
        <source>Motion flows from tracking on the left, through groups (boxes) and the parameters that they drive (pills). Drag to pan, and use the wheel to zoom.</source>
        <translation>動きは左のトラッキングから、グループ（四角）とそれが動かすパラメータ（角丸）へ流れます。ドラッグで移動、ホイールで拡大縮小します。</translation>
    </message>
</context>
<context>
    <name>furiko::Workspaces</name>
    <message>
        <source>Workspaces</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>%1, as it was</source>
        <translation>%1（以前の配置）</translation>
    </message>
    <message>
        <source>Layouts of your own</source>
        <translation>マイレイアウト</translation>
    </message>
    <message>
        <source>New Layout from This One…</source>
        <translation>このレイアウトから新規作成…</translation>
    </message>
    <message>
        <source>New Layout</source>
        <translation>新規レイアウト</translation>
    </message>
    <message>
        <source>Rename This Layout…</source>
        <translation>このレイアウトの名前を変更…</translation>
    </message>
    <message>
        <source>Delete This Layout</source>
        <translation>このレイアウトを削除</translation>
    </message>
    <message>
        <source>Rename Layout</source>
        <translation>レイアウト名を変更</translation>
    </message>
</context>
</TS>
